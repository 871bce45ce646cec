import Connection from 'libsql'
import { join } from 'node:path'
import { isLocked } from '../database/failures.ts'

/** Of two servers that start at the same moment, one must outwait the other's attempt. */
const WAIT_MS = 50

/**
 * Keeps other servers out of a folder, and returns the function that lets them in again. It gives undefined if another
 * has the folder already. The lock is SQLite's on an empty file, so the system frees it when a process dies.
 */
export function claimFolder(folder: string): (() => void) | undefined {
  const connection = new Connection(join(folder, 'server.lock'), { timeout: WAIT_MS })
  try {
    connection.exec('pragma journal_mode = memory; begin exclusive')
    return () => void connection.close()
  } catch (error) {
    connection.close()
    if (isLocked(error)) return undefined
    throw error
  }
}
