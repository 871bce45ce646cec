import type { ActorRefFrom, SnapshotFrom } from 'xstate'
import type { Match } from '../types.ts'
import { connected } from './connected.ts'
import { expectedRoom, fitName, livePlayers, toLiveRound, type RequestEvent } from './place.ts'
import { liveSetup } from './setup.ts'

const startAgain = { target: '#live.open.reachable.online', reenter: true } as const

const request = {
  guard: { type: 'isPossible', params: ({ event }: { event: RequestEvent }) => event },
  actions: [{ type: 'submitRequest', params: ({ event }: { event: RequestEvent }) => event }, 'storeMatch'],
} as const

/** A match through a room on the server. It keeps the board in step with the room. */
export const liveMachine = liveSetup.createMachine({
  id: 'live',
  description: 'A live match with a friend on another device.',
  context: ({ input: { match, settings } }) => ({
    match,
    name: fitName(settings.names[0]),
    unconfirmedName: fitName(settings.names[0]),
    shown: toLiveRound(match),
    lastGame: null,
    connected: { X: false, O: false },
    watchers: 0,
    reactions: { X: null, O: null },
    refusal: null,
    failures: 0,
  }),
  invoke: { id: 'storage', src: 'storage', input: ({ context }) => ({ id: context.match.room.id }) },
  initial: 'open',
  states: {
    open: {
      description: 'The match is on the board.',
      entry: ['showGame', 'storeMatch'],
      initial: 'reachable',
      states: {
        reachable: {
          description: 'The room is there, as far as this device knows.',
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
                  after: { patience: '#live.open.reachable.reconnecting' },
                  on: { OPENED: 'joining', WAKE: startAgain },
                },
                joining: {
                  description: 'The server has been asked for the room and the seat.',
                  entry: 'join',
                  after: { patience: '#live.open.reachable.reconnecting' },
                  on: {
                    ROOM: {
                      actions: [
                        { type: 'takeRoom', params: ({ event }) => event },
                        'updateBoard',
                        'recordResult',
                        'storeMatch',
                      ],
                      target: 'connected',
                    },
                    WAKE: startAgain,
                  },
                },
                connected,
              },
              on: {
                CLOSED: 'reconnecting',
                REFUSED: [
                  {
                    guard: { type: 'isShutOut', params: ({ event }) => event },
                    actions: { type: 'takeRefusal', params: ({ event }) => event },
                    target: '#live.open.gone',
                  },
                  {
                    actions: [
                      { type: 'takeRefusal', params: ({ event }) => event },
                      'updateBoard',
                      'storeMatch',
                    ],
                  },
                ],
              },
            },
            reconnecting: {
              description: 'The line is down. The wait before the next try grows with each failure.',
              entry: 'countFailure',
              after: { backOff: 'online' },
              on: { WAKE: 'online', RETRY: 'online' },
            },
          },
          // These work while the line is down too, and are sent when it is back.
          on: {
            MOVED: {
              actions: [
                { type: 'submitMove', params: ({ event }) => event.round },
                'updateBoard',
                'storeMatch',
              ],
            },
            RESIGN: request,
            ASK_TAKEBACK: request,
            ANSWER_TAKEBACK: request,
            REMATCH: request,
          },
        },
        gone: {
          description: 'The room has been deleted, or will not let this device in.',
          entry: ['dropUnconfirmed', 'updateBoard', 'storeMatch'],
          // A move has nowhere to go, so it is taken off the board.
          on: {
            RETRY: { actions: 'clearRefusal', target: 'reachable' },
            MOVED: { actions: [{ type: 'noteMove', params: ({ event }) => event.round }, 'updateBoard'] },
          },
        },
      },
      on: {
        STORED_COPY: {
          guard: { type: 'losesSeat', params: ({ event }) => event.match },
          actions: 'storeMatch',
        },
        QUIT: { guard: 'roomExists', actions: { type: 'warnPlayer', params: ({ event }) => event.exit } },
        END_PLAY: 'left',
      },
    },
    left: {
      description: 'The player has finished, and sees the score. The room keeps their seat.',
      entry: 'stopStoring',
    },
  },
  on: {
    SETTINGS: {
      guard: { type: 'changesName', params: ({ event }) => event.settings },
      actions: { type: 'setName', params: ({ event }) => event.settings },
    },
    QUIT: { actions: { type: 'releasePlayer', params: ({ event }) => event.exit } },
  },
})

export type LiveActor = ActorRefFrom<typeof liveMachine>
export type LiveSnapshot = SnapshotFrom<typeof liveMachine>

export const selectLiveMatch = ({ context: { match } }: LiveSnapshot): Match => ({
  kind: 'live',
  players: livePlayers(match),
  score: expectedRoom(match).score,
})
