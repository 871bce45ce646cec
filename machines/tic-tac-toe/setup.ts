import {
  assertEvent,
  assign,
  enqueueActions,
  sendTo,
  setup,
  type ActorRef,
  type AnyActorLogic,
  type Snapshot,
} from 'xstate'
import type { Emitted, GameInput } from '#machines/core/game.ts'
import { coachMachine } from './coach/machine.ts'
import type { ConnectionNotice, TicTacToeEvent } from './events.ts'
import type { TicTacToeSave } from './format.ts'
import { plyAfterRedo, plyAfterUndo, roundAt } from './history.ts'
import type { Mark } from './players.ts'
import {
  changesGame,
  currentPosition,
  findWinner,
  isComputersTurn,
  isOver,
  nextMover,
  keepsRound,
  markToMove,
  moveCue,
  newRound,
  toResult,
  type Finished,
  type GameState,
  type Round,
} from './round.ts'
import { seatMachine } from './seats/machine.ts'

interface Context extends GameState {
  /** A new round's id is made of the salt and the number of rounds begun. */
  salt: string
  roundsBegun: number
  /** This runs only during a live match. */
  connection?: ActorRef<Snapshot<unknown>, ConnectionNotice>
}

interface Input extends GameInput<TicTacToeSave> {
  /** The logic of the connection, if the save holds a live match. */
  connection?: AnyActorLogic
}

/** The part of the context that the seats and the coach are given. */
export const gameState = ({ settings, round }: Context): GameState => ({ settings, round })

function startRound(context: Context): Context {
  const roundsBegun = context.roundsBegun + 1
  const round = newRound(`${context.salt}.${roundsBegun}`, context.settings, context.round)
  return { ...context, roundsBegun, round }
}

/** The connection is not among the actors below, so that its code is fetched only for a live match. */
export function spawnConnection(
  spawn: (logic: AnyActorLogic, options: { input: GameState }) => Context['connection'],
  logic: AnyActorLogic | undefined,
  game: GameState,
): Context['connection'] {
  const options = { id: 'connection', input: game }
  return logic && spawn(logic, options)
}

const outline = ({ id, moves, resigned }: Round): string => [id, moves, resigned].join(' ')

/** The actors, guards, actions and delays that the chart in machine.ts names. */
export const ticTacToeSetup = setup({
  types: {
    context: {} as Context,
    events: {} as TicTacToeEvent,
    input: {} as Input,
    emitted: {} as Emitted<Finished>,
    children: {} as { seatX: 'seat'; seatO: 'seat'; coach: 'coach' },
    tags: {} as 'over',
  },
  actors: {
    /** Stands for X or for O, and finds the computer’s moves. */
    seat: seatMachine,
    /** Works out hints, and opens reviews. */
    coach: coachMachine,
  },
  delays: { splashTime: 1500 },
  guards: {
    /** It is this player’s turn, the square is free, and in Ultimate it is in a small board that is in play. */
    isLegal({ context, event }) {
      assertEvent(event, 'PLAY')
      const isOwnTurn = (event.by ?? 'person') === nextMover(context)
      return isOwnTurn && currentPosition(context).legal.includes(event.square)
    },
    /** One of the players has completed a line, or the other has resigned. */
    hasWinner: ({ context }) => findWinner(context) !== null,
    /** No square is left to play. */
    boardFull: ({ context }) => currentPosition(context).legal.length === 0,
    /** X is to move. */
    xIsNext: ({ context }) => markToMove(context.round) === 'X',
    /** A person is to move, and is not playing a friend on another device. */
    canHint: ({ context }) => !context.round.match && !isComputersTurn(context),
    /** The event names another game, or this one has begun and is not being played live at this moment. */
    canReview({ context, event }) {
      assertEvent(event, 'REVIEW')
      const { moves, match } = context.round
      return event.game !== undefined || isOver(context) || (moves.length > 0 && match?.kind !== 'live')
    },
    /** The round still counts in the statistics, and is not shared with a friend on another device. */
    isEligible: ({ context }) => context.round.eligible && !context.round.match,
    /** There is a move to take back, and no friend on another device has seen it. */
    canUndo({ context, event }) {
      assertEvent(event, 'UNDO')
      return !context.round.match && (event.to ?? plyAfterUndo(context)) in context.round.moves
    },
    /** A move has been taken back, and can be played again. */
    canRedo: ({ context }) => context.round.undone.length > 0,
    /** The new settings change the board, the players or who begins. */
    changesGame({ context, event }) {
      assertEvent(event, 'CONFIGURE')
      return changesGame(context, event.settings)
    },
    /** The room has other moves than the board shows, or a resignation, or has begun the next game. */
    changesBoard({ context, event }) {
      assertEvent(event, 'SYNC')
      return outline(event.round) !== outline(context.round)
    },
  },
  actions: {
    /** Adds the square to the round’s moves. */
    placeMark: assign(({ context: { round }, event }) => {
      assertEvent(event, 'PLAY')
      return { round: { ...round, moves: [...round.moves, event.square], undone: [] } }
    }),
    /** Asks for the sound of the move, or of the win or tie that it made. */
    playSound: enqueueActions(({ context, enqueue }) => enqueue.emit({ type: 'cue', cue: moveCue(context) })),
    /** Tells a seat that its turn has come. */
    startTurn: enqueueActions(({ context, enqueue }, mark: Mark) => {
      // The last move of a round passes through the next turn on its way to `won` or `tie`.
      if (isOver(context)) return
      enqueue.sendTo(`seat${mark}`, { type: 'YOUR_TURN', game: gameState(context) })
    }),
    /** Tells a seat that its turn is over, and has the coach put its hint away. */
    endTurn: enqueueActions(({ enqueue }, mark: Mark) => {
      enqueue.sendTo(`seat${mark}`, { type: 'TURN_OVER' })
      enqueue.sendTo('coach', { type: 'TURN_OVER' })
    }),
    /** Hands the round’s result to the app to store, once, unless it is practice or a room has yet to confirm it. */
    recordResult: enqueueActions(({ context, enqueue }) => {
      const { round } = context
      if (!round.eligible || round.recorded !== null) return
      const result = toResult(context)
      enqueue.emit({ type: 'result', ...result })
      enqueue.assign({ round: { ...round, recorded: result.data.moves } })
    }),
    /** Starts a new round on an empty board. */
    clearBoard: assign(({ context }) => startRound(context)),
    /** Takes moves back, to the chosen one or to a person’s last turn. */
    undo: assign(({ context, event }) => {
      assertEvent(event, 'UNDO')
      return { round: roundAt(context.round, event.to ?? plyAfterUndo(context)) }
    }),
    /** Plays again what the last undo took back. */
    redo: assign({ round: ({ context }) => roundAt(context.round, plyAfterRedo(context)) }),
    /** Notes that the player had a hint in this round. */
    markAssisted: assign({ round: ({ context }) => ({ ...context.round, assisted: true }) }),
    /** Keeps this round out of the statistics. */
    markPractice: assign({ round: ({ context }) => ({ ...context.round, eligible: false }) }),
    /** Asks the coach for a hint in this position. */
    askForHint: sendTo('coach', ({ context }) => ({ type: 'HINT', game: gameState(context) })),
    /** Asks the coach for a review. To review this round before it is over makes it assisted. */
    askForReview: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'REVIEW')
      const source = event.game ? (event.isPasted ? 'pasted' : 'past') : 'present'
      if (source === 'present' && !isOver(context))
        enqueue.assign({ round: { ...context.round, assisted: true } })
      enqueue.sendTo('coach', { type: 'REVIEW', game: event.game ?? gameState(context), source })
    }),
    /** Has the coach close its review. A move made elsewhere closes only a review of the present game. */
    closeReview: sendTo('coach', ({ event }) => {
      const isFromElsewhere = event.type === 'SYNC' || (event.type === 'LINK' && event.isFromOtherTab)
      return { type: isFromElsewhere ? 'MOVED_ON' : 'CLOSE' }
    }),
    /** Takes up the settings that the player has changed. */
    applySettings: assign(({ context, event }) => {
      assertEvent(event, 'CONFIGURE')
      return { settings: { ...context.settings, ...event.settings } }
    }),
    /** Takes up the settings as another tab or an import has left them. */
    applyProfile: assign(({ event }) => {
      assertEvent(event, 'PROFILE')
      return { settings: event.save.settings }
    }),
    /** Takes up a new board or new players, and starts a new round unless this one can go on. */
    switchGame: assign(({ context, event }) => {
      assertEvent(event, 'CONFIGURE')
      const { round } = context
      const settings = { ...context.settings, ...event.settings }
      if (!keepsRound(context, event.settings)) return startRound({ ...context, settings })
      // The computer is neither credited nor blamed for an opening that it did not play.
      return { settings, round: { ...round, eligible: round.eligible && settings.opponent === 'friend' } }
    }),
    /** Replaces the game with the one from a link. */
    openLink: assign(({ event }) => {
      assertEvent(event, 'LINK')
      return event.game
    }),
    /** Starts the connection, if the link is to a live match. */
    connect: assign(({ event, spawn }) => {
      assertEvent(event, 'LINK')
      return { connection: spawnConnection(spawn, event.connection, event.game) }
    }),
    /** Stops the connection of a live match. The room keeps this device’s seat. */
    disconnect: enqueueActions(({ context: { connection }, enqueue }) => {
      if (!connection) return
      enqueue.stopChild(connection)
      enqueue.assign({ connection: undefined })
    }),
    /** In a live match, hands a move that was made on this device to the connection. */
    shareMove: enqueueActions(({ context: { connection }, event, enqueue }) => {
      assertEvent(event, 'PLAY')
      if (connection && event.by !== 'friend')
        enqueue.sendTo(connection, { type: 'MOVE', square: event.square })
    }),
    /** In a live match, hands the player’s name to the connection. */
    shareName: enqueueActions(({ context: { connection, settings }, enqueue }) => {
      if (connection) enqueue.sendTo(connection, { type: 'RENAME', name: settings.names[0] })
    }),
    /** Takes up the round as the room has it, and remembers whether it has been recorded. */
    followRoom: assign(({ context: { round }, event }) => {
      assertEvent(event, 'SYNC')
      return { round: { ...event.round, recorded: event.round.id === round.id ? round.recorded : null } }
    }),
  },
})
