import { and, assertEvent, assign, enqueueActions, fromCallback, not, sendTo, setup, stateIn } from 'xstate'
import { hash } from '#machines/core/hash.ts'
import type { TicTacToeEvent } from '../../events.ts'
import { otherMark, type Mark } from '../../players.ts'
import type { GameState } from '../../round.ts'
import type { Command, PageMessage, Reaction, RefusalCode } from '../protocol.ts'
import type { ConnectionEvent, SocketCommand } from './events.ts'
import {
  findFriendsMove,
  fitName,
  hasFriend,
  isPossible,
  stillUnconfirmed,
  toCommand,
  toRound,
  type Place,
} from './place.ts'

export interface ConnectionContext extends Place {
  /** The player's own name, which the room may not show yet. */
  name: string
  connected: Record<Mark, boolean>
  watchers: number
  reactions: Record<Mark, Reaction | null>
  /** The server's latest refusal, until the server is next heard from. */
  refusal: RefusalCode | null
  /** How many attempts to connect have failed in a row. */
  failures: number
}

/** The refusals after which the same message may yet succeed. */
const PASSING: readonly RefusalCode[] = ['tooFast', 'unavailable']
const REQUESTS = ['RESIGN', 'ASK_TAKEBACK', 'ANSWER_TAKEBACK', 'REMATCH'] as const

const send = (message: PageMessage): SocketCommand => ({ type: 'SEND', message })
const sync = (place: Place): TicTacToeEvent => ({ type: 'SYNC', round: toRound(place) })

function listUnconfirmed({ unconfirmed, room, mark, name }: ConnectionContext): readonly Command[] {
  return mark && room.names[mark] !== name ? [...unconfirmed, { type: 'rename', name }] : unconfirmed
}

/** The actors, guards, actions and delays that the chart in machine.ts names. */
export const connectionSetup = setup({
  types: {
    context: {} as ConnectionContext,
    events: {} as ConnectionEvent,
    input: {} as GameState,
  },
  actors: {
    /** One WebSocket to the server, which is closed when the actor stops. */
    socket: fromCallback<SocketCommand>(() => undefined),
    /** Reports that the page has come back into view, or that the network has changed. */
    wakeUps: fromCallback(() => undefined),
  },
  delays: {
    patience: 8000,
    // The wait doubles up to about five seconds. It differs by device, so that a class does not return all at once.
    backOff: ({ context }) =>
      Math.min(125 * 2 ** context.failures, 4000) * (1 + (hash(context.token) % 50) / 100),
    pingTime: 6000,
    pongTime: 3000,
    resendTime: 1000,
    reactionTime: 4000,
  },
  guards: {
    /** This device has a seat. */
    isSeated: ({ context }) => context.mark !== null,
    /** Both seats are taken by others. */
    isWatcher: ({ context }) => context.mark === null,
    /** Someone has taken the other seat. */
    hasFriend: ({ context }) => hasFriend(context),
    /** The other seat has a device connected. */
    friendIsHere: ({ context: { mark, connected } }) => mark !== null && connected[otherMark(mark)],
    /** The other seat has no device connected. */
    friendIsAway: ({ context: { mark, connected } }) => mark !== null && !connected[otherMark(mark)],
    /** The room is still there, and its rules allow the request. */
    isPossible: and([
      not(stateIn('gone')),
      ({ context, event }: { context: ConnectionContext; event: ConnectionEvent }) => {
        assertEvent(event, REQUESTS)
        return isPossible(context, event)
      },
    ]),
    /** The message has not been overtaken by a later one. */
    isCurrent({ context, event }) {
      assertEvent(event, 'ROOM')
      return event.room.revision >= context.room.revision
    },
    /** The room has changed in a way that this device has not heard of. */
    hasMissedChange({ context, event }) {
      assertEvent(event, 'PONG')
      return (event.revision ?? Infinity) > context.room.revision
    },
    /** The room has been deleted or will not let this device in, so trying again would not help. */
    isShutOut({ event }) {
      assertEvent(event, 'REFUSED')
      return event.code === 'noSuchRoom' || (event.of === 'join' && !PASSING.includes(event.code))
    },
    /** The room has yet to show something that this device has done. */
    hasUnconfirmed: ({ context }) => listUnconfirmed(context).length > 0,
    /** The room shows everything that this device has done. */
    allConfirmed: ({ context }) => listUnconfirmed(context).length === 0,
    /** The reaction comes from this seat. */
    isFrom: ({ event }, mark: Mark) => event.type === 'REACTION' && event.by === mark,
  },
  actions: {
    /** Asks for the room, and for the seat that belongs to this device’s token. */
    join: sendTo('socket', ({ context: { room, token, name } }) =>
      send({ type: 'join', room: room.id, token, name }),
    ),
    /** Asks the server whether it is still there. */
    ping: sendTo('socket', send({ type: 'ping' })),
    /** Takes up the room, forgets what it has confirmed or overtaken, and brings the game into line. */
    takeRoom: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'ROOM')
      const { room, mark, connected, watchers } = event
      const unconfirmed = stillUnconfirmed({ ...context, room, mark })
      const place = { token: context.token, room, mark, unconfirmed }
      enqueue.assign({ ...place, connected, watchers, refusal: null })
      const square = findFriendsMove(toRound(context), toRound(place))
      if (square !== undefined)
        enqueue.sendParent({ type: 'PLAY', square, by: 'friend' } satisfies TicTacToeEvent)
      enqueue.sendParent(sync(place))
    }),
    /** Keeps a move or a request until the room shows it. */
    submit: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, ['MOVE', ...REQUESTS])
      const command: Command =
        event.type === 'MOVE'
          ? { type: 'move', number: context.room.turn, square: event.square }
          : toCommand(context, event)
      const unconfirmed = stillUnconfirmed({ ...context, unconfirmed: [...context.unconfirmed, command] })
      enqueue.assign({ unconfirmed })
      if (unconfirmed.includes(command)) enqueue.raise({ type: 'SUBMITTED', command })
    }),
    /** Sends a new move or request at once. */
    sendCommand: sendTo('socket', ({ event }) => {
      assertEvent(event, 'SUBMITTED')
      return send(event.command)
    }),
    /** Sends everything that the room does not show yet. */
    sendUnconfirmed: enqueueActions(({ context, enqueue }) => {
      for (const command of listUnconfirmed(context)) enqueue.sendTo('socket', send(command))
    }),
    /** Gives the game the round to show and to save. */
    syncGame: enqueueActions(({ context, enqueue }) => enqueue.sendParent(sync(context))),
    /** Notes a refusal, and gives up what was refused unless it may yet succeed. */
    takeRefusal: assign(({ context, event }) => {
      assertEvent(event, 'REFUSED')
      const { code: refusal, of } = event
      if (PASSING.includes(refusal)) return { refusal }
      const { room, mark, name } = context
      const others = context.unconfirmed.filter(({ type }) => type !== of)
      return {
        refusal,
        unconfirmed: stillUnconfirmed({ ...context, unconfirmed: others }),
        name: of === 'rename' && mark ? (room.names[mark] ?? '') : name,
      }
    }),
    /** Forgets the latest refusal. */
    clearRefusal: assign({ refusal: null }),
    /** Gives up everything that the room has not confirmed. */
    dropUnconfirmed: assign({ unconfirmed: [] }),
    /** Remembers the player’s name. It goes out with the next resend, and so not with every key. */
    setName: assign(({ event }) => {
      assertEvent(event, 'RENAME')
      return { name: fitName(event.name) }
    }),
    /** Sends the player’s reaction, and shows it here at once. */
    react: enqueueActions(({ context: { mark }, event, enqueue }) => {
      assertEvent(event, 'REACT')
      enqueue.sendTo('socket', send({ type: 'react', reaction: event.reaction }))
      if (mark) enqueue.raise({ type: 'REACTION', by: mark, reaction: event.reaction })
    }),
    /** Remembers a seat’s reaction. */
    showReaction: assign(({ context, event }) => {
      assertEvent(event, 'REACTION')
      return { reactions: { ...context.reactions, [event.by]: event.reaction } }
    }),
    /** Forgets a seat’s reaction. */
    clearReaction: assign(({ context }, mark: Mark) => ({
      reactions: { ...context.reactions, [mark]: null },
    })),
    /** Counts a failure, which lengthens the next wait. */
    countFailure: assign({ failures: ({ context }) => context.failures + 1 }),
    /** Makes the next wait a short one again. */
    clearFailures: assign({ failures: 0 }),
  },
})
