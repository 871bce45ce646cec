import { choicesSetup } from './setup.ts'

// These are the three screens behind the menu. Each is a state of the chart in machine.ts.

export const gameScreen = choicesSetup.createStateConfig({
  description: 'The game is on screen. Its turns have a chart of their own.',
  entry: { type: 'recordScreen', params: 'game' },
  invoke: {
    id: 'turns',
    src: 'turns',
    input: ({ context: { session, request, solo, salt } }) => ({ session, request, solo, salt }),
    onSnapshot: { actions: { type: 'followTurns', params: ({ event }) => event.snapshot } },
  },
  on: {
    ANSWER: { guard: 'isOffered', actions: 'passOn' },
    ADVICE: { guard: 'canAdvise', actions: 'passOn' },
    NEXT: { guard: 'isExplaining', actions: 'passOn' },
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
          { guard: 'hasExpired', actions: 'reportExpiry' },
          { actions: 'setFailure', target: 'shown' },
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
  entry: { type: 'recordScreen', params: 'admin' },
  initial: 'loading',
  states: {
    loading: {
      description: 'Fetches the pages’ code and starts their chart, the first time.',
      always: { guard: 'isLoaded', target: 'open' },
      invoke: {
        src: 'loadTeacher',
        onDone: { actions: { type: 'spawnTeacher', params: ({ event }) => event.output }, target: 'open' },
      },
    },
    open: {
      description: 'One of the pages is on screen.',
      entry: { type: 'tellTeacher', params: 'OPEN' },
      exit: { type: 'tellTeacher', params: 'CLOSE' },
    },
  },
})
