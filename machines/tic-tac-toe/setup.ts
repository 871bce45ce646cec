import { assign, emit, enqueueActions, sendTo, setup } from 'xstate'
import { inputOf } from '#machines/core/actors.ts'
import type { Emitted, GameInput } from '#machines/core/game.ts'
import { coachMachine } from './coach/machine.ts'
import type { ConfigureEvent, LoadEvent, PlayEvent, TicTacToeEvent } from './events.ts'
import { plyAfterRedo, plyAfterUndo, roundAt } from './history.ts'
import { matchMachine } from './match/machine.ts'
import { nextThingMachine } from './next/machine.ts'
import { otherMark, type Mark } from './players.ts'
import {
  clearRound,
  currentPosition,
  findWinner,
  isLegalLine,
  isOver,
  isShared,
  markToMove,
  moveCue,
  moverAt,
  nextMover,
  writeMoves,
  type Round,
} from './round.ts'
import type { TicTacToeSave } from './save.ts'
import { screensMachine } from './screens/machine.ts'
import { seatMachine } from './seats/machine.ts'

export interface Input extends GameInput<TicTacToeSave> {
  /** How many milliseconds the page had been showing the splash before the chart could start. */
  splashShownFor?: number
}

interface Context {
  round: Round
  /** A new round's id is made of the salt and the number of rounds begun. */
  salt: string
  roundsBegun: number
}

/** The actors, guards, actions and delays that the chart in machine.ts names. */
export const ticTacToeSetup = setup({
  types: {
    context: {} as Context,
    events: {} as TicTacToeEvent,
    input: {} as Input,
    emitted: {} as Emitted,
    children: {} as {
      seatX: 'seat'
      seatO: 'seat'
      coach: 'coach'
      match: 'match'
      screens: 'screens'
      nextThing: 'nextThing'
    },
    tags: {} as 'over',
  },
  actors: {
    /** Stands for X or for O, and finds the computer’s moves. */
    seat: seatMachine,
    /** Works out hints. */
    coach: coachMachine,
    /** Knows who plays whom, and keeps their score. */
    match: matchMachine,
    /** Shows the table, or a screen that the round waits behind. */
    screens: screensMachine,
    /** Offers a lesson, today’s puzzle or installing the app. */
    nextThing: nextThingMachine,
  },
  delays: {
    /** What is left of the splash’s time, which began when the page first painted it. */
    '1.5 s on screen': ({ event }) => Math.max(0, 1500 - (inputOf<Input>(event).splashShownFor ?? 0)),
  },
  guards: {
    /** It is this player’s turn, the square is free, and in Ultimate it is in a small board that is in play. */
    isLegal: ({ context: { round } }, { square, by = 'person' }: PlayEvent) =>
      by === nextMover(round) && currentPosition(round).legal.includes(square),
    /** One of the players has completed a line, or the other has resigned. */
    hasWinner: ({ context }) => findWinner(context.round) !== null,
    /** No square is left to play. */
    boardFull: ({ context }) => currentPosition(context.round).legal.length === 0,
    /** X is to move. */
    xIsNext: ({ context }) => markToMove(context.round) === 'X',
    /** A person is to move, and is not playing a friend on another device. */
    canHint: ({ context: { round } }) => nextMover(round) === 'person' && !isShared(round),
    /** A move has been made, and the round may be reviewed before it is over. */
    canReviewEarly: ({ context: { round } }) => round.moves.length > 0 && !round.forbidsEarlyReview,
    /** The round still counts in the statistics, and is not shared with a friend on another device. */
    isEligible: ({ context }) => context.round.eligible,
    /** There is a move to take back, and no friend on another device has seen it. */
    canUndo: ({ context: { round } }, { to = plyAfterUndo(round) }: { to?: number }) =>
      to in round.moves && !isShared(round),
    /** A move has been taken back, and can be played again. */
    canRedo: ({ context }) => context.round.undone.length > 0,
    /** The rules allow every move of the round. */
    obeysRules: (_, { round }: LoadEvent) => isLegalLine(round.board, [...round.moves, ...round.undone]),
  },
  actions: {
    /** Adds the square to the round’s moves. */
    placeMark: assign(({ context: { round } }, { square }: PlayEvent) => ({
      round: { ...round, moves: [...round.moves, square], undone: [] },
    })),
    /** Asks for the sound of the move, or of the win or tie that it made. */
    playSound: emit(({ context }) => ({ type: 'cue' as const, cue: moveCue(context.round) })),
    /** Starts a new round on an empty board. */
    clearBoard: assign(({ context: { round, salt, roundsBegun } }) => ({
      round: clearRound(round, `${salt}.${roundsBegun + 1}`),
      roundsBegun: roundsBegun + 1,
    })),
    /** Replaces the round. */
    loadRound: assign((_, { round }: LoadEvent) => ({ round })),
    /** Takes moves back, to the chosen one or to a person’s last turn. */
    undo: assign(({ context: { round } }, { to = plyAfterUndo(round) }: { to?: number }) => ({
      round: roundAt(round, to),
    })),
    /** Plays again what the last undo took back. */
    redo: assign({ round: ({ context: { round } }) => roundAt(round, plyAfterRedo(round)) }),
    /** Notes that the player had help in this round. A match with a friend keeps that note too. */
    markAssisted: enqueueActions(({ context: { round }, enqueue }) => {
      enqueue.assign({ round: { ...round, assisted: true } })
      if (isShared(round)) enqueue.sendTo('match', { type: 'ASSISTED' })
    }),
    /** Keeps this round out of the statistics. */
    markPractice: assign({ round: ({ context }) => ({ ...context.round, eligible: false }) }),

    /** Tells a seat that its turn has come. */
    startTurn: enqueueActions(({ context: { round }, enqueue }, mark: Mark) => {
      // The last move of a round passes through the next turn on its way to `won` or `tie`.
      if (!isOver(round)) enqueue.sendTo(`seat${mark}`, { type: 'YOUR_TURN', round })
    }),
    /** Tells a seat that its turn is over, and has the coach put its hint away. */
    endTurn: enqueueActions(({ enqueue }, mark: Mark) => {
      enqueue.sendTo(`seat${mark}`, { type: 'TURN_OVER' })
      enqueue.sendTo('coach', { type: 'TURN_OVER' })
    }),
    /** Asks the coach for a hint in this position. */
    askForHint: sendTo('coach', ({ context: { round } }) => ({ type: 'HINT', round })),
    /** Puts a review of this round on the screen. */
    openReview: sendTo('screens', ({ context: { round } }) => ({ type: 'SHOW_REVIEW', round })),

    /** Tells the match of a move that was made on this device. */
    reportMove: enqueueActions(({ context: { round }, enqueue }) => {
      const mover = moverAt(round, otherMark(markToMove(round)))
      if (mover !== 'friend') enqueue.sendTo('match', { type: 'MOVED', round })
    }),
    /** Hands the round’s ending to the match to count, once, if the round is eligible. */
    reportEnding: enqueueActions(({ context: { round }, enqueue }) => {
      if (!round.eligible || round.recorded !== null) return
      enqueue.sendTo('match', { type: 'ENDED', round })
      enqueue.assign({ round: { ...round, recorded: writeMoves(round) } })
    }),
    /** Tells the match that a new round begins. It answers with LOAD if others should play, or the other should start. */
    reportNewGame: sendTo('match', ({ context: { round } }) => ({ type: 'CLEARED', round })),
    /** Tells the match that the player has finished. */
    reportGoodbye: sendTo('match', { type: 'END_PLAY' }),
    /** Asks the match for another board, other players or other names. It answers with LOAD if they need a new round. */
    askMatch: sendTo('match', ({ context: { round } }, { settings, fillsSeat }: ConfigureEvent) => ({
      type: 'CHANGE',
      change: { settings, fillsSeat, round },
    })),
  },
})
