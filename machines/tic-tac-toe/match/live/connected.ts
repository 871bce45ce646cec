import type { Mark } from '../../players.ts'
import { liveSetup } from './setup.ts'

const friend = liveSetup.createStateConfig({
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

const heartbeat = liveSetup.createStateConfig({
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
      after: { pongTime: '#live.open.reachable.reconnecting' },
      on: {
        PONG: [
          {
            guard: { type: 'hasMissedChange', params: ({ event }) => event },
            actions: 'join',
            target: 'resting',
          },
          { actions: 'clearRefusal', target: 'resting' },
        ],
      },
    },
  },
})

const delivery = liveSetup.createStateConfig({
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

const confirmation = liveSetup.createStateConfig({
  description: 'The player is told when a move or a request takes long.',
  initial: 'settled',
  states: {
    settled: { description: 'None is on its way.', always: { guard: 'awaitsCommand', target: 'expected' } },
    expected: {
      description: 'One is on its way, and should be confirmed in a moment.',
      always: { guard: 'awaitsNoCommand', target: 'settled' },
      after: { confirmTime: 'late' },
    },
    late: {
      description: 'It has not been confirmed in three seconds, and the table says so.',
      tags: 'late',
      always: { guard: 'awaitsNoCommand', target: 'settled' },
    },
  },
})

const server = liveSetup.createStateConfig({
  description: 'Whether the server keeps up with the other player.',
  initial: 'prompt',
  states: {
    prompt: { description: 'It has reported no delay.' },
    delayed: {
      description: 'It says that a move may be held up, and so does the table.',
      tags: 'delayed',
      after: { warningTime: 'prompt' },
      on: { CHANGED: 'prompt' },
    },
  },
  on: { DELAYED: '.delayed' },
})

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- A written type would lose the states' names.
const reactionOf = (mark: Mark) =>
  liveSetup.createStateConfig({
    description: 'The latest reaction of one seat.',
    initial: 'none',
    states: {
      none: { description: 'There is none to show.' },
      showing: {
        description: 'It is shown for a few seconds.',
        exit: { type: 'clearReaction', params: mark },
        after: { reactionTime: 'none' },
      },
    },
    on: {
      REACTION: {
        guard: { type: 'isFrom', params: ({ event }) => ({ by: event.by, mark }) },
        actions: { type: 'showReaction', params: ({ event }) => event },
        target: '.showing',
      },
    },
  })

/** The state of the live match's chart in which the room can be heard. */
export const connected = liveSetup.createStateConfig({
  description: 'The room has let this device in, and reports every change.',
  tags: 'connected',
  entry: ['clearFailures', 'sendUnconfirmed'],
  type: 'parallel',
  states: {
    friend,
    heartbeat,
    delivery,
    confirmation,
    server,
    reactionX: reactionOf('X'),
    reactionO: reactionOf('O'),
  },
  on: {
    ROOM: {
      guard: { type: 'isCurrent', params: ({ event }) => event.room },
      actions: [
        { type: 'noteChange', params: ({ event }) => event.room },
        { type: 'takeRoom', params: ({ event }) => event },
        'updateBoard',
        'recordResult',
        'storeMatch',
      ],
    },
    SUBMITTED: { actions: { type: 'sendCommand', params: ({ event }) => event.command } },
    REACT: { guard: 'isSeated', actions: { type: 'react', params: ({ event }) => event.reaction } },
  },
})
