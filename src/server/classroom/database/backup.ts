import Connection from 'libsql'
import { renameSync, rmSync, writeFileSync } from 'node:fs'

/**
 * Copies a SQLite database, even one that a server is using. The copy takes its name only once it is whole, so a
 * failure never leaves something that looks like a backup. Nothing is written to the source.
 */
export function backUpSqlite(source: string, target: string): void {
  const partial = `${target}.${process.pid}.partial`
  const connection = new Connection(source, { timeout: 5000 })
  try {
    // The copy holds password hashes, so only its owner may read it.
    writeFileSync(partial, '', { mode: 0o600 })
    connection.exec(`vacuum into '${partial.replaceAll("'", "''")}'`)
    renameSync(partial, target)
  } finally {
    connection.close()
    for (const file of [partial, `${partial}-journal`]) rmSync(file, { force: true })
  }
}
