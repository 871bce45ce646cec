import { createActor, fromCallback, fromPromise, SimulatedClock } from 'xstate'
import { followDescendants } from '#actors/descendants.ts'
import { describeError } from '#games/tic-tac-toe/text/describe/errors.ts'
import { coachMachine } from '#machines/tic-tac-toe/coach/machine.ts'
import { reviewMachine } from '#machines/tic-tac-toe/coach/reviewMachine.ts'
import { ticTacToeFormat, toSave } from '#machines/tic-tac-toe/format.ts'
import { ticTacToeMachine } from '#machines/tic-tac-toe/machine.ts'
import { hereMachine } from '#machines/tic-tac-toe/match/here/machine.ts'
import { inviteMachine } from '#machines/tic-tac-toe/match/invite.ts'
import { linkMachine } from '#machines/tic-tac-toe/match/link/machine.ts'
import { liveMachine } from '#machines/tic-tac-toe/match/live/machine.ts'
import { matchMachine } from '#machines/tic-tac-toe/match/machine.ts'
import { selectMatch, selectTable } from '#machines/tic-tac-toe/match/select.ts'
import { nextThingMachine } from '#machines/tic-tac-toe/next/machine.ts'
import { openPosition, parsePosition } from '#machines/tic-tac-toe/position.ts'
import { screensMachine } from '#machines/tic-tac-toe/screens/machine.ts'
import { seatMachine } from '#machines/tic-tac-toe/seats/machine.ts'
import { ticTacToeStatistics } from '#machines/tic-tac-toe/statistics.ts'
import { findScore } from '#machines/tic-tac-toe/summary.ts'

export const settle = () => new Promise((resolve) => setImmediate(resolve))

export const X_WINS = [1, 4, 2, 5, 3]

const LONGEST_PAUSE = 500

/** A promise actor that ends only when a test resolves or rejects one of the requests in the list. */
export const manualActor = (requests) =>
  fromPromise(({ input }) => new Promise((resolve, reject) => requests.push({ ...input, resolve, reject })))

/** Stands in for the results that a browser has stored, which outlive a reload and are shared by its tabs. */
export function createHistory(stored = []) {
  const results = new Map()
  const summary = ticTacToeStatistics.emptySummary()
  const watchers = new Set()

  function add({ id, data }) {
    if (!results.has(id)) {
      results.set(id, { id, data })
      ticTacToeStatistics.tally(summary, data)
    }
    watchers.forEach((report) => report())
  }

  const storedScore = fromCallback(({ input: { board, players }, sendBack }) => {
    const report = () => sendBack({ type: 'STORED_SCORE', score: findScore(summary, board, players) })
    report()
    watchers.add(report)
    return () => watchers.delete(report)
  })

  stored.forEach(add)
  return { results, summary, add, storedScore }
}

/** A save as it comes back from storage. */
export const throughStorage = (save, version = ticTacToeFormat.version) =>
  ticTacToeFormat.parseSave(JSON.parse(JSON.stringify(save)), version)

/**
 * A running game with a simulated clock and manual engines. `live`, `link`, `invite`, `screens` and `nextThing` are what to provide
 * those charts with.
 */
export function startGame({
  save = undefined,
  salt = 'salt',
  skip = true,
  history = createHistory(),
  clock = new SimulatedClock(),
  inspect = undefined,
  ...provided
} = {}) {
  const [requests, coachRequests, results] = [[], [], []]
  const { storedScore } = history
  const review = reviewMachine.provide({ actors: { judge: manualActor(coachRequests) } })
  const machine = ticTacToeMachine.provide({
    actors: {
      seat: seatMachine.provide({ actors: { chooseMove: manualActor(requests) } }),
      coach: coachMachine.provide({ actors: { findHint: manualActor(coachRequests) } }),
      screens: screensMachine.provide({ actors: { review } }).provide(provided.screens ?? {}),
      nextThing: nextThingMachine.provide(provided.nextThing ?? {}),
      match: matchMachine.provide({
        actors: {
          here: hereMachine.provide({ actors: { storedScore } }),
          link: linkMachine.provide({ actors: { storedScore } }).provide(provided.link ?? {}),
          live: liveMachine.provide(provided.live ?? {}),
          invite: inviteMachine.provide(provided.invite ?? {}),
        },
      }),
    },
  })
  const actor = createActor(machine, { clock, inspect, input: { salt, save } }).start()
  // The app listens in the same way, and also only once the game has started.
  followDescendants(actor, {
    onEmitted(event) {
      if (event.type !== 'result') return
      results.push(event)
      history.add(event)
    },
  })
  if (skip) actor.send({ type: 'SKIP' })

  const { children } = actor.getSnapshot()
  const { match, screens } = children
  const round = () => actor.getSnapshot().context.round
  /** The actor of the open match. */
  const current = () => match.getSnapshot().children.current
  const isAsking = () => match.getSnapshot().matches({ settings: 'asking' })

  return {
    actor,
    clock,
    history,
    requests,
    coachRequests,
    results,
    ...children,
    round,
    current,
    isAsking,
    review: () => screens.getSnapshot().children.review,
    send: (type, rest = {}) => actor.send({ type, ...rest }),
    sendToMatch: (type, rest = {}) => current().send({ type, ...rest }),
    play: (...squares) => squares.forEach((square) => actor.send({ type: 'PLAY', square: square - 1 })),
    /** Changes the settings, and agrees to lose moves if asked. */
    configure(settings) {
      actor.send({ type: 'CONFIGURE', settings })
      if (isAsking()) match.send({ type: 'CONFIRM' })
    },
    openMatch: (opened) => match.send({ type: 'OPEN_MATCH', match: opened }),
    openPosition: (query) =>
      match.send({ type: 'OPEN_POSITION', round: openPosition(parsePosition(query), round()) }),
    endPause: () => clock.increment(LONGEST_PAUSE),
    state: () => actor.getSnapshot().value,
    moves: () => round().moves.map((square) => square + 1),
    settings: () => match.getSnapshot().context.settings,
    table: () => selectTable(actor.getSnapshot()),
    kind: () => selectMatch(current().getSnapshot()).kind,
    players: () => selectMatch(current().getSnapshot()).players,
    score: () => selectMatch(current().getSnapshot()).score,
    save: () => throughStorage(toSave(actor.getSnapshot())),
  }
}

/** Stops a game, and starts another from its save and its results. */
export function reload(game, salt = 'reloaded') {
  const save = game.save()
  game.actor.stop()
  return startGame({ save, salt, history: game.history })
}

/** Wraps a function so that it throws the sentence that a player would read. */
export const worded = (read) => () => {
  try {
    return read()
  } catch (error) {
    throw new Error(describeError(error), { cause: error })
  }
}
