import { choicesSetup } from './setup.ts'

// These are the three screens behind the menu. Each is a state of the chart in machine.ts.

export const gameScreen = choicesSetup.createStateConfig({
  description: 'Asks one question after another until the game is won or lost.',
  entry: { type: 'recordScreen', params: 'game' },
  initial: 'waiting',
  states: {
    waiting: {
      description: 'The server, or this device, works out the reply.',
      invoke: {
        src: 'playTurn',
        input: ({ context: { session, request, solo, salt } }) => ({ session, request, solo, salt }),
        onDone: [
          {
            guard: 'wasAnswer',
            actions: [{ type: 'setTurn', params: ({ event }) => event.output }, 'playSound', 'recordResult'],
            target: 'explaining',
          },
          { actions: { type: 'setTurn', params: ({ event }) => event.output }, target: 'asking' },
        ],
        onError: [
          { guard: 'hasExpired', actions: 'clearUser' },
          { guard: 'isTemporary', actions: 'setFailure', target: 'retrying' },
          { actions: 'setFailure', target: 'refused' },
        ],
      },
    },
    retrying: {
      description: 'The request failed, and will be sent again.',
      after: { retryDelay: 'waiting' },
    },
    refused: { description: 'The server refused the request, and says why.' },
    asking: {
      description: 'The player reads a situation and chooses.',
      always: { guard: 'isOver', target: 'over' },
      on: {
        ANSWER: { guard: 'isOffered', actions: 'requestAnswer', target: 'waiting' },
        ADVICE: { guard: 'hasNoAdvice', actions: 'requestAdvice', target: 'waiting' },
      },
    },
    explaining: { description: 'The right choice is shown and explained.', on: { NEXT: 'asking' } },
    over: { description: 'Reputation or Virus has reached 100.' },
  },
  on: { PRACTICE: { guard: 'isEligible', actions: 'markPractice' } },
})

export const scoresScreen = choicesSetup.createStateConfig({
  description: 'Shows the top ten.',
  entry: [{ type: 'recordScreen', params: 'scores' }, 'clearScores'],
  initial: 'opening',
  states: {
    opening: {
      description: 'Works out whose scores to show.',
      always: [{ guard: 'isAlone', target: 'local' }, { target: 'fetching' }],
    },
    local: { description: 'The scores are those on this device.' },
    fetching: {
      description: 'Asks the classroom for its scores.',
      invoke: {
        src: 'fetchScores',
        onDone: { actions: { type: 'setScores', params: ({ event }) => event.output }, target: 'shown' },
        onError: [
          { guard: 'hasExpired', actions: 'clearUser' },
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
  entry: { type: 'recordScreen', params: 'admin' },
  initial: 'opening',
  states: {
    opening: {
      description: 'Works out whether the pages have been loaded.',
      always: [{ guard: 'isTeacherLoaded', target: 'open' }, { target: 'loading' }],
    },
    loading: {
      description: 'Fetches the pages’ code, and starts their chart.',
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
