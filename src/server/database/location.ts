/** A PostgreSQL address, or else the folder of the SQLite files. */
export type DatabaseLocation = { url: string } | { folder: string }
