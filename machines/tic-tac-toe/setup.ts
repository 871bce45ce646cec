import { assertEvent, assign, enqueueActions, sendTo, setup } from 'xstate'
import type { Emitted, GameInput } from '#machines/core/game.ts'
import { coachMachine } from './coach/machine.ts'
import type { TicTacToeEvent } from './events.ts'
import type { TicTacToeSave } from './format.ts'
import { plyAfterRedo, plyAfterUndo, roundAt } from './history.ts'
import type { Mark } from './players.ts'
import {
  changesGame,
  currentPosition,
  findWinner,
  isComputersTurn,
  keepsRound,
  markToMove,
  moveCue,
  newRound,
  toResult,
  type Finished,
  type GameState,
} from './round.ts'
import { seatMachine } from './seats/machine.ts'

interface Context extends GameState {
  /** A new round's id is made of the salt and the number of rounds begun. */
  salt: string
  roundsBegun: number
}

/** The part of the context that the seats and the coach are given. */
export const gameState = ({ settings, round }: Context): GameState => ({ settings, round })

function startRound(context: Context): Context {
  const roundsBegun = context.roundsBegun + 1
  const round = newRound(`${context.salt}.${roundsBegun}`, context.settings, context.round)
  return { ...context, roundsBegun, round }
}

/** The actors, guards, actions and delays that the chart in machine.ts names. */
export const ticTacToeSetup = setup({
  types: {
    context: {} as Context,
    events: {} as TicTacToeEvent,
    input: {} as GameInput<TicTacToeSave>,
    emitted: {} as Emitted<Finished>,
    children: {} as { seatX: 'seat'; seatO: 'seat'; coach: 'coach' },
    tags: {} as 'over',
  },
  actors: { seat: seatMachine, coach: coachMachine },
  delays: { splashTime: 1500 },
  guards: {
    isLegal({ context, event }) {
      assertEvent(event, 'PLAY')
      const isOwnTurn = (event.by === 'computer') === isComputersTurn(context)
      return isOwnTurn && currentPosition(context).legal.includes(event.square)
    },
    hasWinner: ({ context }) => findWinner(context) !== null,
    boardFull: ({ context }) => currentPosition(context).legal.length === 0,
    xIsNext: ({ context }) => markToMove(context.round) === 'X',
    personIsNext: ({ context }) => !isComputersTurn(context),
    isEligible: ({ context }) => context.round.eligible,
    canUndo({ context, event }) {
      assertEvent(event, 'UNDO')
      return (event.to ?? plyAfterUndo(context)) in context.round.moves
    },
    canRedo: ({ context }) => context.round.undone.length > 0,
    changesGame({ context, event }) {
      assertEvent(event, 'CONFIGURE')
      return changesGame(context, event.settings)
    },
  },
  actions: {
    placeMark: assign(({ context: { round }, event }) => {
      assertEvent(event, 'PLAY')
      return { round: { ...round, moves: [...round.moves, event.square], undone: [] } }
    }),
    playSound: enqueueActions(({ context, enqueue }) => enqueue.emit({ type: 'cue', cue: moveCue(context) })),
    startTurn: enqueueActions(({ context, enqueue }, mark: Mark) => {
      // The last move of a round passes through the next turn on its way to `won` or `tie`.
      if (currentPosition(context).outcome) return
      enqueue.sendTo(`seat${mark}`, { type: 'YOUR_TURN', game: gameState(context) })
    }),
    endTurn: enqueueActions(({ enqueue }, mark: Mark) => {
      enqueue.sendTo(`seat${mark}`, { type: 'TURN_OVER' })
      enqueue.sendTo('coach', { type: 'CLOSE' })
    }),
    recordResult: enqueueActions(({ context, enqueue }) => {
      const { round } = context
      if (!round.eligible || round.recorded) return
      const result = toResult(context)
      enqueue.emit({ type: 'result', ...result })
      enqueue.assign({ round: { ...round, recorded: result.data.moves } })
    }),
    clearBoard: assign(({ context }) => startRound(context)),
    undo: assign(({ context, event }) => {
      assertEvent(event, 'UNDO')
      return { round: roundAt(context.round, event.to ?? plyAfterUndo(context)) }
    }),
    redo: assign({ round: ({ context }) => roundAt(context.round, plyAfterRedo(context)) }),
    markAssisted: assign({ round: ({ context }) => ({ ...context.round, assisted: true }) }),
    markPractice: assign({ round: ({ context }) => ({ ...context.round, eligible: false }) }),
    askForHint: sendTo('coach', ({ context }) => ({ type: 'HINT', game: gameState(context) })),
    askForReview: sendTo('coach', ({ context }) => ({ type: 'REVIEW', game: gameState(context) })),
    closeReview: sendTo('coach', { type: 'CLOSE' }),
    applySettings: assign(({ context, event }) => {
      assertEvent(event, 'CONFIGURE')
      return { settings: { ...context.settings, ...event.settings } }
    }),
    applyProfile: assign(({ event }) => {
      assertEvent(event, 'PROFILE')
      return { settings: event.save.settings }
    }),
    switchGame: assign(({ context, event }) => {
      assertEvent(event, 'CONFIGURE')
      const { round } = context
      const settings = { ...context.settings, ...event.settings }
      if (!keepsRound(context, event.settings)) return startRound({ ...context, settings })
      // The computer is neither credited nor blamed for an opening that it did not play.
      return { settings, round: { ...round, eligible: round.eligible && settings.opponent === 'friend' } }
    }),
    openLink: assign(({ event }) => {
      assertEvent(event, 'LINK')
      return event.game
    }),
  },
})
