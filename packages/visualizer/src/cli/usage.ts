import { statSync } from 'node:fs'

/** The command was called wrongly, so it ends with status 2. */
export class UsageError extends Error {}

export function requireFile(path: string): void {
  const found = statSync(path, { throwIfNoEntry: false })
  if (!found) throw new UsageError(`cannot read ${path}: there is no such file`)
  if (found.isDirectory()) throw new UsageError(`cannot read ${path}: it is a folder`)
}
