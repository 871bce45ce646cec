import { join } from 'node:path'
import type { DatabaseLocation } from '../../database/location.ts'

export const sqliteFile = (folder: string): string => join(folder, 'classroom.db')

/** A name for messages. A PostgreSQL address is never shown, because it may hold a password. */
export const databaseName = (location: DatabaseLocation): string =>
  'url' in location ? 'the PostgreSQL database' : sqliteFile(location.folder)
