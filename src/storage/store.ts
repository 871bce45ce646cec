import type { Problem } from '#machines/app/machine.ts'
import { openDatabase, type Database } from './database.ts'
import { createResults, type Results } from './results.ts'
import { createSaves, type Saves } from './saves.ts'

export interface Store {
  database: Database
  saves: Saves
  results: Results
}

/** Always resolves: where storage fails, the store works from memory and reports why. */
export async function openStore(report: (problem: Problem) => void): Promise<Store> {
  const database = await openDatabase(report)
  return { database, saves: createSaves(database), results: createResults(database) }
}
