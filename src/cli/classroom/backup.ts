import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { backUpSqlite } from '#server/classroom/database/backup.ts'
import { explainFailure } from '#server/database/failures.ts'
import { sqliteFile } from '#server/classroom/database/location.ts'
import { UsageError } from '../errors.ts'
import { locateDatabase } from '../hosting.ts'

export function backUp(folder: string, file: string): void {
  const location = locateDatabase(folder)
  if ('url' in location) throw new UsageError('DATABASE_URL is set: back PostgreSQL up with pg_dump')
  const source = sqliteFile(location.folder)
  if (!existsSync(source)) throw new UsageError(`there is no classroom in ${location.folder}`)
  if (existsSync(file)) throw new UsageError(`${file} exists already; choose another name`)
  if (!existsSync(dirname(file))) throw new Error(`cannot back up to ${file}: there is no such folder`)
  try {
    backUpSqlite(source, resolve(file))
  } catch (cause) {
    throw new Error(`cannot back up to ${file}: ${explainFailure(cause)}`, { cause })
  }
  console.log(`The classroom has been copied to ${file}`)
}
