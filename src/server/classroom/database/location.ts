import { join } from 'node:path'

/** A PostgreSQL address, or else the folder of the SQLite file. */
export type DatabaseLocation = { url: string } | { folder: string }

export const sqliteFile = (folder: string): string => join(folder, 'classroom.db')

/** A name for messages. A PostgreSQL address is never shown, because it may hold a password. */
export const databaseName = (location: DatabaseLocation): string =>
  'url' in location ? 'the PostgreSQL database' : sqliteFile(location.folder)
