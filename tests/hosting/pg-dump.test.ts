import { execSync } from 'node:child_process'
import { expect, inject, test } from 'vitest'
import { addTeacher, enrol, logIn, TEACHER } from '#scripts/client.ts'
import { playOn, seatPlayers } from '#scripts/player.ts'
import { newFolder } from '../cli/support.ts'
import { newPostgres } from '../server/support.ts'
import { quoteDocs, runClassroom } from './support.ts'

test.skipIf(!inject('postgres'))(
  'a dump of a running classroom restores it, in place or in an empty database',
  async () => {
    const [folder, original, empty] = [newFolder(), await newPostgres(), await newPostgres()]
    function runDocumented(program, { url }) {
      const command = quoteDocs('classroom-server.md', new RegExp(`\`(${program} [^\`]*FILE[^\`]*)\``))
      execSync(command, { cwd: folder, env: { ...process.env, DATABASE_URL: url } })
    }

    addTeacher(folder, original.url)
    const server = await runClassroom({ databaseUrl: original.url })
    const teacher = await logIn(() => server.url, TEACHER)
    const [card] = await enrol(teacher, 1)
    const pupil = await logIn(() => server.url, card)
    const { id, turn } = await pupil('POST', 'games')
    await pupil('POST', `games/${id}/answers`, { turn, choice: 0 })
    const table = await seatPlayers({ X: server.url, O: server.url })
    await playOn(table)
    const readAll = (client) =>
      Promise.all(['users', 'questions', 'report'].map((path) => client('GET', path)))
    const [stored, game] = [await readAll(teacher), await pupil('GET', 'games/current')]

    runDocumented('pg_dump', original)
    await teacher('DELETE', 'sets/built-in')
    await server.stop()

    for (const location of [original, empty]) {
      runDocumented('pg_restore', location)
      const { url } = await runClassroom({ databaseUrl: location.url })
      expect(await readAll(await logIn(() => url, TEACHER))).toEqual(stored)
      const restoredPupil = await logIn(() => url, card)
      expect(await restoredPupil('GET', 'games/current')).toEqual(game)
      await restoredPupil('POST', `games/${id}/answers`, { turn: game.turn, choice: 0 })
      const { room } = await seatPlayers({ X: url, O: url }, { tokens: table.tokens })
      expect(room.moves).toEqual(table.room.moves)
    }
  },
)
