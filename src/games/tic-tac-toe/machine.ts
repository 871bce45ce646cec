import { enqueueActions, fromPromise } from 'xstate'
import { watchResults } from '#actors/history.ts'
import { visibility } from '#actors/visibility.ts'
import { analystMachine } from '#machines/tic-tac-toe/coach/analyst.ts'
import { coachMachine } from '#machines/tic-tac-toe/coach/machine.ts'
import { reviewMachine } from '#machines/tic-tac-toe/coach/reviewMachine.ts'
import type { DailyInput } from '#machines/tic-tac-toe/daily/setup.ts'
import type { LearnInput } from '#machines/tic-tac-toe/learn/setup.ts'
import { ticTacToeMachine } from '#machines/tic-tac-toe/machine.ts'
import { hereMachine } from '#machines/tic-tac-toe/match/here/machine.ts'
import { inviteMachine } from '#machines/tic-tac-toe/match/invite.ts'
import { linkMachine } from '#machines/tic-tac-toe/match/link/machine.ts'
import { liveMachine } from '#machines/tic-tac-toe/match/live/machine.ts'
import { matchMachine } from '#machines/tic-tac-toe/match/machine.ts'
import { pastGamesMachine } from '#machines/tic-tac-toe/past/machine.ts'
import { screensMachine } from '#machines/tic-tac-toe/screens/machine.ts'
import { seatMachine } from '#machines/tic-tac-toe/seats/machine.ts'
import { addressBar } from './actors/addressBar.ts'
import { listMatches, matchStorage } from './actors/matches.ts'
import { prepareMatch } from './actors/prepareMatch.ts'
import { findGames, findResult, storedScore } from './actors/results.ts'
import { wakeUps } from './actors/wakeUps.ts'
import { readClock } from './daily/clock.ts'
import { daily } from './daily/machine.ts'
import { fromEngine } from './engine.ts'
import { loadedLearn, loadLearn } from './learn/load.ts'
import { fetchRoomsInfo } from './live/roomsInfo.ts'
import { socket } from './live/socket.ts'
import { nextThing } from './next/machine.ts'

// The charts name what they need of the browser, and here they are given it.

const match = matchMachine.provide({
  actors: {
    here: hereMachine.provide({ actors: { storedScore } }),
    link: linkMachine.provide({ actors: { storage: matchStorage, storedScore } }),
    live: liveMachine.provide({ actors: { storage: matchStorage, socket, wakeUps } }),
    invite: inviteMachine.provide({
      actors: { askHost: fromPromise(fetchRoomsInfo), listMatches, prepareMatch },
    }),
  },
})

const review = reviewMachine.provide({
  actors: {
    judge: fromEngine('judge', 150),
    analyst: analystMachine.provide({ actors: { analyse: fromEngine('analyse', 100), visibility } }),
  },
})

const loadPuzzles = fromPromise<DailyInput>(async () => {
  const { WEEKS } = await import('#machines/tic-tac-toe/daily/puzzles/weeks.ts')
  return { puzzles: WEEKS.flat(), now: readClock() }
})

const screens = screensMachine.provide({
  actors: {
    addressBar,
    loadPuzzles,
    daily,
    loadLearn,
    pastGames: pastGamesMachine.provide({ actors: { findGames, watchResults } }),
    findResult,
    review,
  },
  actions: {
    spawnLearn: enqueueActions(({ enqueue }, lesson) => {
      const [seed = 0] = crypto.getRandomValues(new Uint32Array(1))
      const input: LearnInput = { seed, lesson }
      // XState's types allow an id only for a chart that the setup imports.
      enqueue.spawnChild(loadedLearn(), { id: 'learn' as never, input })
    }),
  },
})

export const machine = ticTacToeMachine.provide({
  actors: {
    // With the seat's pause before it, a move comes within about a second.
    seat: seatMachine.provide({ actors: { chooseMove: fromEngine('chooseMove', 550) } }),
    coach: coachMachine.provide({ actors: { findHint: fromEngine('findHint', 700) } }),
    match,
    screens,
    nextThing,
  },
})
