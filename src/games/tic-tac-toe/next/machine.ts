import { fromPromise } from 'xstate'
import { canInstall } from '#actors/install.ts'
import { readRecords } from '#actors/recordStorage.ts'
import { localDay } from '#machines/tic-tac-toe/daily/days.ts'
import { DAILY_OWNER, dailyFormat, listSolves } from '#machines/tic-tac-toe/daily/records.ts'
import { LEARN_OWNER, learnFormat } from '#machines/tic-tac-toe/learn/progress.ts'
import type { Standing } from '#machines/tic-tac-toe/next/choose.ts'
import { nextThingMachine } from '#machines/tic-tac-toe/next/machine.ts'
import { readClock } from '../daily/clock.ts'

const readStanding = fromPromise<Standing>(async ({ system }) => {
  const lessons = await readRecords(LEARN_OWNER, learnFormat)
  const solves = listSolves(await readRecords(DAILY_OWNER, dailyFormat))
  const today = localDay(readClock())
  return {
    lessons,
    hasSolvedToday: solves.some(({ day }) => day === today),
    canInstall: canInstall(system),
  }
})

/** The chart of the offer after a game, with the browser's actors. */
export const nextThing = nextThingMachine.provide({ actors: { readStanding } })
