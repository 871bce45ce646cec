/** The command was called wrongly, so it ends with status 2. */
export class UsageError extends Error {}
