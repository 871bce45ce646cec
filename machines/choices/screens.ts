import type { Context } from './context.ts'
import type { ChoicesEvent } from './events.ts'
import { readFailure } from './failure.ts'
import { choicesSetup } from './setup.ts'
import type { TurnRequest } from './solo.ts'

/** What to ask for first, which depends on the event that opened the game. */
function firstRequest({ classroomGame }: Context, { type }: ChoicesEvent): TurnRequest {
  if (type === 'RESTORE') return { type: 'restore', game: classroomGame }
  return { type: type === 'NEW_GAME' ? 'start' : 'resume' }
}

// These are the three screens behind the menu. Each is a state of the chart in machine.ts.

export const gameScreen = choicesSetup.createStateConfig({
  description: 'The game is on screen. Its turns have a chart of their own.',
  entry: [{ type: 'recordScreen', params: 'game' }, 'clearStanding'],
  invoke: {
    id: 'turns',
    src: 'turns',
    input({ context, event }) {
      const { salt, session, solo } = context
      return { salt, session, solo, request: firstRequest(context, event) }
    },
  },
  on: {
    TURN_PLAYED: {
      actions: [
        { type: 'saveTurn', params: ({ event }) => event.turn },
        { type: 'playSound', params: ({ event }) => event.turn.reply },
        { type: 'recordIfOver', params: ({ event }) => event.turn.reply },
      ],
    },
    PRACTICE: { guard: 'isEligible', actions: 'markPractice' },
    SCORES: 'scores',
  },
})

export const scoresScreen = choicesSetup.createStateConfig({
  description: 'Shows the top ten.',
  entry: [{ type: 'recordScreen', params: 'scores' }, 'clearScores'],
  initial: 'local',
  states: {
    local: {
      description: 'The scores are those on this device, unless there is a classroom.',
      always: { guard: 'inClassroom', target: 'fetching' },
    },
    fetching: {
      description: 'Asks the classroom for its scores.',
      invoke: {
        src: 'fetchScores',
        onDone: { actions: { type: 'setScores', params: ({ event }) => event.output }, target: 'shown' },
        onError: [
          {
            guard: { type: 'hasExpired', params: ({ event }) => readFailure(event.error) },
            actions: 'reportExpiry',
          },
          {
            actions: { type: 'setFailure', params: ({ event }) => readFailure(event.error) },
            target: 'shown',
          },
        ],
      },
    },
    shown: {
      description: 'The latest answer is shown until the next refresh.',
      after: { refreshDelay: 'fetching' },
    },
  },
})

export const adminScreen = choicesSetup.createStateConfig({
  description: 'The teacher’s pages, which have a chart of their own.',
  tags: 'unsaved',
  entry: [{ type: 'recordScreen', params: 'admin' }, 'openTeacher'],
  exit: 'closeTeacher',
})
