import { startPostgres } from '#scripts/postgres.ts'

export default async function setup({ provide }) {
  const postgres = await startPostgres()
  provide('postgres', postgres?.url ?? '')
  if (postgres) return () => postgres.stop()
  if (process.env.REQUIRE_POSTGRES)
    throw new Error('PostgreSQL is required, and could be neither found nor installed.')
  console.warn('There is no initdb on PATH, so the API tests run on SQLite only.')
}
