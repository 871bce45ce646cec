import { setTimeout as sleep } from 'node:timers/promises'
import { isLocked } from '../database/failures.ts'
import type { Database } from './tables.ts'

/** The pause after a commit, in which the next group gathers. */
const GATHER_MS = 4
const LARGEST_GROUP = 200
const LOCK_POLL_MS = 25

/** Another transaction holds one room's row. Unlike PostgreSQL's own error, this leaves the group's transaction whole. */
export class RoomLocked extends Error {
  readonly code = '55P03'
}

/** Tries again while something is locked. Other work goes on between the attempts. */
export async function waitForLock<T>(lockMs: number, attempt: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + lockMs
  for (;;) {
    try {
      return await attempt()
    } catch (error) {
      if (!isLocked(error) || performance.now() >= deadline) throw error
      await sleep(LOCK_POLL_MS)
    }
  }
}

interface Write {
  room: string
  /** Returns a function to call once the transaction is committed. */
  run: (transaction: Database) => Promise<() => void>
  reject: (error: unknown) => void
}

/** Commits the writes that arrive together in one transaction, so that they wait for the disk only once. */
export class GroupCommits {
  readonly #db: Database
  readonly #lockMs: number
  readonly #waiting: Write[] = []
  #draining?: Promise<void>

  constructor(db: Database, lockMs: number) {
    this.#db = db
    this.#lockMs = lockMs
  }

  /** Resolves once the work is committed. The work may be run again after a rollback. */
  write<T>(room: string, work: (transaction: Database) => Promise<T>): Promise<T> {
    return waitForLock(this.#lockMs, () => this.#joinGroup(room, work))
  }

  async finish(): Promise<void> {
    await this.#draining
  }

  #joinGroup<T>(room: string, work: (transaction: Database) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const run: Write['run'] = async (transaction) => {
        try {
          const result = await work(transaction)
          return () => resolve(result)
        } catch (error) {
          if (error instanceof RoomLocked) return () => reject(error)
          throw error
        }
      }
      this.#waiting.push({ room, run, reject })
      this.#draining ??= this.#drain()
    })
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      const group = this.#waiting.splice(0, LARGEST_GROUP)
      try {
        for (const acknowledge of await this.#commit(group)) acknowledge()
      } catch (error) {
        // The writes behind would meet the same failure, and should not each wait their turn to hear of it.
        for (const { reject } of [...group, ...this.#waiting.splice(0)]) reject(error)
      }
      await sleep(GATHER_MS)
    }
    this.#draining = undefined
  }

  #commit(group: Write[]): Promise<(() => void)[]> {
    // Every instance locks rooms in the same order, so that no two wait for each other.
    const ordered = group.toSorted((a, b) => Number(a.room > b.room) - Number(a.room < b.room))
    return this.#db.transaction().execute(async (transaction) => {
      const acknowledgements = []
      for (const { run } of ordered) acknowledgements.push(await run(transaction))
      return acknowledgements
    })
  }
}
