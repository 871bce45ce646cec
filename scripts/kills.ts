// Usage: npm run test:kills [-- classroom|rooms]. Kills a busy server again and again, and checks that nothing which
// it acknowledged is lost. It runs on SQLite, and on PostgreSQL if there is one.
import { killClassroom } from './kills/classroom.ts'
import { killRooms } from './kills/rooms.ts'
import { startPostgres } from './postgres.ts'

const [asked] = process.argv.slice(2)
const suites = Object.entries({ classroom: killClassroom, rooms: killRooms }).filter(
  ([name]) => !asked || name === asked,
)
if (suites.length === 0) {
  console.error(`There is no suite "${asked}". Choose classroom or rooms.`)
  process.exit(2)
}

for (const [name, run] of suites) await run(`${name}, SQLite`)
const postgres = await startPostgres()
if (postgres) {
  try {
    for (const [name, run] of suites) await run(`${name}, PostgreSQL`, postgres.url)
  } finally {
    await postgres.stop()
  }
}
