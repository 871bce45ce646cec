import type { ActorRefFrom, SnapshotFrom } from 'xstate'
import { connected } from './connected.ts'
import { recallPlace } from './memory.ts'
import { fitName } from './place.ts'
import { connectionSetup } from './setup.ts'

const startAgain = { target: '#connection.online', reenter: true } as const
const request = { guard: 'isPossible', actions: ['submit', 'syncGame'] } as const

/**
 * Keeps the game in step with a room on the server. The game spawns it for a live match, and tells it of each move
 * that is made here. It answers with `PLAY` for the friend's move, and with `SYNC` for the round as a whole.
 */
export const connectionMachine = connectionSetup.createMachine({
  id: 'connection',
  description: 'The line to a friend on another device.',
  context: ({ input }) => ({
    ...recallPlace(input),
    name: fitName(input.settings.names[0]),
    connected: { X: false, O: false },
    watchers: 0,
    reactions: { X: null, O: null },
    refusal: null,
    failures: 0,
  }),
  invoke: { id: 'wakeUps', src: 'wakeUps' },
  initial: 'online',
  states: {
    online: {
      description: 'A socket is in use. Leaving this state closes it.',
      invoke: { id: 'socket', src: 'socket' },
      initial: 'connecting',
      states: {
        connecting: {
          description: 'The socket is opening.',
          after: { patience: '#connection.reconnecting' },
          on: { OPENED: 'joining', WAKE: startAgain },
        },
        joining: {
          description: 'The server has been asked for the room and the seat.',
          entry: 'join',
          after: { patience: '#connection.reconnecting' },
          on: { ROOM: { actions: 'takeRoom', target: 'connected' }, WAKE: startAgain },
        },
        connected,
      },
      on: {
        CLOSED: 'reconnecting',
        REFUSED: [
          { guard: 'isShutOut', actions: 'takeRefusal', target: 'gone' },
          { actions: ['takeRefusal', 'syncGame'] },
        ],
      },
    },
    reconnecting: {
      description: 'The line is down. The wait before the next try grows with each failure.',
      entry: 'countFailure',
      after: { backOff: 'online' },
      on: { WAKE: 'online', RETRY: 'online' },
    },
    gone: {
      description: 'The room has been deleted, or will not let this device in.',
      entry: ['dropUnconfirmed', 'syncGame'],
      // A move has nowhere to go, so it is taken off the board.
      on: { RETRY: { actions: 'clearRefusal', target: 'online' }, MOVE: { actions: 'syncGame' } },
    },
  },
  // These work while the line is down too, and are sent when it is back.
  on: {
    MOVE: { actions: ['submit', 'syncGame'] },
    RESIGN: request,
    ASK_TAKEBACK: request,
    ANSWER_TAKEBACK: request,
    REMATCH: request,
    RENAME: { actions: 'setName' },
  },
})

export type ConnectionActor = ActorRefFrom<typeof connectionMachine>
export type ConnectionSnapshot = SnapshotFrom<typeof connectionMachine>
