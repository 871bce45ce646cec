import type { Mark } from '../../players.ts'
import { connectionSetup } from './setup.ts'

const friend = connectionSetup.createStateConfig({
  description: 'Who is in the other seat.',
  initial: 'absent',
  states: {
    absent: {
      description: 'Nobody has taken up the invitation yet.',
      always: [
        { guard: 'isWatcher', target: 'watching' },
        { guard: 'hasFriend', target: 'present' },
      ],
    },
    present: { description: 'The friend is connected.', always: { guard: 'friendIsAway', target: 'away' } },
    away: {
      description: 'The friend has a seat, but no connection.',
      always: { guard: 'friendIsHere', target: 'present' },
    },
    watching: { description: 'Two others have the seats, and this device watches.' },
  },
})

const heartbeat = connectionSetup.createStateConfig({
  description: 'A socket can die without closing, so it is tested.',
  initial: 'resting',
  states: {
    resting: {
      description: 'The server answered lately.',
      after: { pingTime: 'pinging' },
      on: { WAKE: 'pinging' },
    },
    pinging: {
      description: 'The server must answer soon, or the socket is given up.',
      entry: 'ping',
      after: { pongTime: '#connection.reconnecting' },
      on: {
        PONG: [
          { guard: 'hasMissedChange', actions: 'join', target: 'resting' },
          { actions: 'clearRefusal', target: 'resting' },
        ],
      },
    },
  },
})

const delivery = connectionSetup.createStateConfig({
  description: 'What this device does is sent until the room shows it.',
  initial: 'confirmed',
  states: {
    confirmed: {
      description: 'The room shows everything.',
      always: { guard: 'hasUnconfirmed', target: 'waiting' },
    },
    waiting: {
      description: 'The room has yet to show a move, a request or a name.',
      always: { guard: 'allConfirmed', target: 'confirmed' },
      after: { resendTime: { actions: 'sendUnconfirmed', target: 'waiting', reenter: true } },
    },
  },
})

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- A written type would lose the states' names.
const reactionOf = (mark: Mark) =>
  connectionSetup.createStateConfig({
    description: 'The latest reaction of one seat.',
    initial: 'none',
    states: {
      none: { description: 'There is none to show.' },
      showing: {
        description: 'It is shown for a few seconds.',
        entry: 'showReaction',
        exit: { type: 'clearReaction', params: mark },
        after: { reactionTime: 'none' },
      },
    },
    on: { REACTION: { guard: { type: 'isFrom', params: mark }, target: '.showing' } },
  })

/** The state of the connection's chart in which the room can be heard. */
export const connected = connectionSetup.createStateConfig({
  description: 'The room has let this device in, and reports every change.',
  entry: ['clearFailures', 'sendUnconfirmed'],
  type: 'parallel',
  states: { friend, heartbeat, delivery, reactionX: reactionOf('X'), reactionO: reactionOf('O') },
  on: {
    ROOM: { guard: 'isCurrent', actions: 'takeRoom' },
    SUBMITTED: { actions: 'sendCommand' },
    REACT: { guard: 'isSeated', actions: 'react' },
  },
})
