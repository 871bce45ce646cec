import { assign, enqueueActions, fromCallback, sendParent, sendTo, setup, stopChild } from 'xstate'
import type { ClearCommand, Emitted } from '#machines/core/game.ts'
import { hash } from '#machines/core/hash.ts'
import { otherMark, type Mark } from '../../players.ts'
import type { Finished } from '../../result.ts'
import { isOver, moveCue, type Round } from '../../round.ts'
import type { Settings } from '../settings.ts'
import { isLive, outranks, type StoreCommand } from '../shared.ts'
import type { Instruction } from '../types.ts'
import type { LiveEvent, SocketCommand, SocketEvent } from './events.ts'
import {
  findInstruction,
  fitName,
  hasFriend,
  hasResultToRecord,
  isPossible,
  liveResult,
  toCommand,
  toLiveRound,
  withRoom,
  withUnconfirmed,
  type LiveMatch,
  type RequestEvent,
} from './place.ts'
import type { Command, PageMessage, Reaction, RefusalCode, Room } from './protocol.ts'

interface Context {
  match: LiveMatch
  /** The player's own name. */
  name: string
  /**
   * That name, until the room has shown it once. The seat may be open in another place too, which may then rename it
   * without this one answering back.
   */
  unconfirmedName: string | null
  /** The round that the board was last given, with any move that has been made on it since. */
  shown: Round
  /** The game before this one as it ended. A watcher has no say in a rematch, and may not have seen that. */
  lastGame: Round | null
  connected: Record<Mark, boolean>
  watchers: number
  reactions: Record<Mark, Reaction | null>
  /** The server's latest refusal, until the server is next heard from. */
  refusal: RefusalCode | null
  /** How many attempts to connect have failed in a row. */
  failures: number
}

type Heard<Type> = Extract<SocketEvent, { type: Type }>

/** The refusals after which the same message may yet succeed. */
const PASSING: readonly RefusalCode[] = ['tooFast', 'unavailable']

const send = (message: PageMessage): SocketCommand => ({ type: 'SEND', message })

function listUnconfirmed({
  match: { unconfirmed, room, mark },
  unconfirmedName: name,
}: Context): readonly Command[] {
  const isRenaming = mark !== null && name !== null && room.names[mark] !== name
  return isRenaming ? [...unconfirmed, { type: 'rename', name }] : unconfirmed
}

/** The actors, guards, actions and delays that the chart in machine.ts names. */
export const liveSetup = setup({
  types: {
    context: {} as Context,
    events: {} as LiveEvent,
    input: {} as { match: LiveMatch; settings: Settings },
    emitted: {} as Emitted<Finished>,
    tags: {} as 'connected' | 'late' | 'delayed',
  },
  actors: {
    /** One WebSocket to the server, which is closed when the actor stops. */
    socket: fromCallback<SocketCommand>(() => undefined),
    /** Reports that the page has come back into view, or that the network has changed. */
    wakeUps: fromCallback(() => undefined),
    /** Stores the match for every tab, and reports what other tabs store of it. */
    storage: fromCallback<StoreCommand, { id: string }>(() => undefined),
  },
  delays: {
    patience: 8000,
    // The wait doubles up to about five seconds. It differs by device, so that a class does not return all at once.
    backOff: ({ context }) =>
      Math.min(125 * 2 ** context.failures, 4000) * (1 + (hash(context.match.token) % 50) / 100),
    pingTime: 6000,
    pongTime: 3000,
    resendTime: 1000,
    confirmTime: 3000,
    // The server repeats its warning more often than this.
    warningTime: 10_000,
    reactionTime: 4000,
  },
  guards: {
    /** This device has a seat. */
    isSeated: ({ context }) => context.match.mark !== null,
    /** Both seats are taken by others. */
    isWatcher: ({ context }) => context.match.mark === null,
    /** Someone has taken the other seat. */
    hasFriend: ({ context }) => hasFriend(context.match),
    /** The other seat has a device connected. */
    friendIsHere: ({ context: { match, connected } }) =>
      match.mark !== null && connected[otherMark(match.mark)],
    /** The other seat has no device connected. */
    friendIsAway: ({ context: { match, connected } }) =>
      match.mark !== null && !connected[otherMark(match.mark)],
    /** The room’s rules allow the request. */
    isPossible: ({ context }, request: RequestEvent) => isPossible(context.match, request),
    /** The message has not been overtaken by a later one. */
    isCurrent: ({ context }, { revision }: Room) => revision >= context.match.room.revision,
    /** The room has changed in a way that this device has not heard of. */
    hasMissedChange: ({ context }, { revision = Infinity }: Heard<'PONG'>) =>
      revision > context.match.room.revision,
    /** The room has been deleted or will not let this device in, so trying again would not help. */
    isShutOut: (_, { code, of }: Heard<'REFUSED'>) =>
      code === 'noSuchRoom' || (of === 'join' && !PASSING.includes(code)),
    /** The room has yet to show something that this device has done. */
    hasUnconfirmed: ({ context }) => listUnconfirmed(context).length > 0,
    /** The room shows everything that this device has done. */
    allConfirmed: ({ context }) => listUnconfirmed(context).length === 0,
    /** The room has yet to show a move or a request. A name does not count, as it may still be being typed. */
    awaitsCommand: ({ context }) => context.match.unconfirmed.length > 0,
    /** The room shows every move and request of this device. */
    awaitsNoCommand: ({ context }) => context.match.unconfirmed.length === 0,
    /** The room has not been deleted, as far as this device knows. */
    roomExists: ({ context }) => isLive(context.match),
    /** The settings give the player another name. */
    changesName: ({ context }, { names }: Settings) => fitName(names[0]) !== context.name,
    /** The reaction comes from this seat. */
    isFrom: (_, { by, mark }: { by: Mark; mark: Mark }) => by === mark,
    /** A tab that only watches has stored its copy over the one that holds this tab’s seat. */
    losesSeat: ({ context }, copy: LiveMatch) => outranks(context.match, copy),
  },
  actions: {
    /** Puts the match’s game on the board. */
    showGame: sendParent(({ context }): Instruction => ({ type: 'LOAD', round: context.shown })),
    /** Has the player asked whether they mean to leave. */
    warnPlayer: sendParent((_, exit: ClearCommand) => ({ type: 'WARN', exit })),
    /** Lets the player go unasked, as there is no room left to leave. */
    releasePlayer: sendParent((_, exit: ClearCommand) => ({ type: 'RELEASE', exit })),
    /** Has the match stored. */
    storeMatch: sendTo('storage', ({ context: { match } }): StoreCommand => ({ type: 'STORE', match })),
    /** Stops storing the match, so that a reload does not put it back on the table. */
    stopStoring: stopChild('storage'),
    /** Brings the board into line with the match, by the friend’s move or else by the whole round. */
    updateBoard: enqueueActions(({ context: { match, shown }, enqueue }) => {
      const round = toLiveRound(match)
      const instruction = findInstruction(shown, round)
      if (!instruction) return
      enqueue.sendParent(instruction)
      // PLAY makes its own sound.
      if (instruction.type === 'LOAD') enqueue.emit({ type: 'cue', cue: moveCue(round) })
      if (round.id !== shown.id) enqueue.assign({ lastGame: isOver(shown) ? shown : null })
      enqueue.assign({ shown: round })
    }),
    /** Hands the game’s result to the app to store, once the room has confirmed its ending. */
    recordResult: enqueueActions(({ context: { match }, enqueue }) => {
      if (!hasResultToRecord(match)) return
      enqueue.emit({ type: 'result', ...liveResult(match) })
      enqueue.assign({ match: { ...match, recorded: match.room.game } })
    }),
    /** Asks for the room, and for the seat that belongs to this device’s token. */
    join: sendTo('socket', ({ context: { match, name } }) =>
      send({ type: 'join', room: match.room.id, token: match.token, name }),
    ),
    /** Asks the server whether it is still there. */
    ping: sendTo('socket', send({ type: 'ping' })),
    /** Tells the match’s other regions when the server has stored something new. */
    noteChange: enqueueActions(({ context, enqueue }, { revision }: Room) => {
      if (revision > context.match.room.revision) enqueue.raise({ type: 'CHANGED' })
    }),
    /** Takes up the room, and forgets what it has confirmed or overtaken. */
    takeRoom: assign(({ context }, { room, mark, connected, watchers }: Heard<'ROOM'>) => ({
      match: withRoom(context.match, room, mark),
      unconfirmedName: mark && room.names[mark] === context.unconfirmedName ? null : context.unconfirmedName,
      connected,
      watchers,
      refusal: null,
    })),
    /** Keeps the player’s move until the room shows it. */
    submitMove: enqueueActions(({ context, enqueue }, shown: Round) => {
      const command: Command = {
        type: 'move',
        number: context.match.room.turn,
        square: shown.moves.at(-1) ?? -1,
      }
      const match = withUnconfirmed(context.match, [...context.match.unconfirmed, command])
      enqueue.assign({ match, shown })
      if (match.unconfirmed.includes(command)) enqueue.raise({ type: 'SUBMITTED', command })
    }),
    /** Keeps a request until the room shows it. */
    submitRequest: enqueueActions(({ context: { match }, enqueue }, request: RequestEvent) => {
      const command = toCommand(match, request)
      enqueue.assign({ match: withUnconfirmed(match, [...match.unconfirmed, command]) })
      enqueue.raise({ type: 'SUBMITTED', command })
    }),
    /** Sends a new move or request at once. */
    sendCommand: sendTo('socket', (_, command: Command) => send(command)),
    /** Sends everything that the room does not show yet. */
    sendUnconfirmed: enqueueActions(({ context, enqueue }) => {
      for (const command of listUnconfirmed(context)) enqueue.sendTo('socket', send(command))
    }),
    /** Notes a refusal, and gives up what was refused unless it may yet succeed. */
    takeRefusal: assign(
      ({ context: { match, unconfirmedName } }, { code: refusal, of }: Heard<'REFUSED'>) => {
        if (PASSING.includes(refusal)) return { refusal }
        const others = match.unconfirmed.filter(({ type }) => type !== of)
        return {
          refusal,
          match: { ...withUnconfirmed(match, others), isGone: refusal === 'noSuchRoom' || undefined },
          unconfirmedName: of === 'rename' ? null : unconfirmedName,
        }
      },
    ),
    /** Forgets the latest refusal. */
    clearRefusal: assign({ refusal: null }),
    /** Gives up everything that the room has not confirmed. */
    dropUnconfirmed: assign({ match: ({ context }) => withUnconfirmed(context.match, []) }),
    /** Notes a move that has been made on the board, although it can go no further. */
    noteMove: assign((_, shown: Round) => ({ shown })),
    /** Remembers the player’s name. It goes out with the next resend, and so not with every key. */
    setName: assign((_, { names }: Settings) => ({
      name: fitName(names[0]),
      unconfirmedName: fitName(names[0]),
    })),
    /** Sends the player’s reaction, and shows it here at once. */
    react: enqueueActions(({ context: { match }, enqueue }, reaction: Reaction) => {
      enqueue.sendTo('socket', send({ type: 'react', reaction }))
      if (match.mark) enqueue.raise({ type: 'REACTION', by: match.mark, reaction })
    }),
    /** Remembers a seat’s reaction. */
    showReaction: assign(({ context }, { by, reaction }: Heard<'REACTION'>) => ({
      reactions: { ...context.reactions, [by]: reaction },
    })),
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
