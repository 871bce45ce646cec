/** The person typed something wrong: exit status 2. */
export class UsageError extends Error {}
