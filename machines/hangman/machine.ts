import type { SnapshotFrom } from 'xstate'
import { fromSave } from './format.ts'
import { hangmanSetup } from './setup.ts'

export const hangmanMachine = hangmanSetup.createMachine({
  id: 'hangman',
  description: 'The player guesses words letter by letter, and builds a streak.',
  context: ({ input }) => ({ ...fromSave(input), salt: input.salt, lists: input.lists }),
  initial: 'resuming',
  states: {
    resuming: {
      description: 'Returns to the saved word, if there is one.',
      always: [{ guard: 'hasWord', target: 'guessing' }, { target: 'idle' }],
    },
    idle: {
      description: 'No word has been chosen yet.',
      on: { START: { actions: 'chooseWord', target: 'guessing' } },
    },
    guessing: {
      description: 'Each guess reveals a letter or adds a part to the scarecrow.',
      always: [
        { guard: 'wordComplete', target: 'won' },
        { guard: 'drawingComplete', target: 'lost' },
      ],
      on: {
        GUESS: {
          guard: { type: 'isUntried', params: ({ event }) => event.letter },
          actions: [{ type: 'addGuess', params: ({ event }) => event.letter }, 'playSound', 'recordIfOver'],
        },
        PRACTICE: { guard: 'isEligible', actions: 'markPractice' },
      },
    },
    won: {
      description: 'Every letter has been found.',
      on: { START: { actions: ['clearWord', 'chooseWord'], target: 'guessing' } },
    },
    lost: {
      description: 'The scarecrow was finished before the word.',
      on: { START: { actions: ['clearWord', 'chooseWord'], target: 'guessing' } },
    },
    goodbye: { description: 'The player has finished, and sees the best streak.', entry: 'clearWord' },
  },
  on: {
    NEW_GAME: { actions: 'clearWord', target: '.idle' },
    END_PLAY: '.goodbye',
    CONFIGURE: { actions: { type: 'applySettings', params: ({ event }) => event.settings } },
    PROFILE: { actions: { type: 'applyProfile', params: ({ event }) => event.save } },
    STATISTICS_RESET: { actions: 'clearStreaks' },
  },
})

export type HangmanSnapshot = SnapshotFrom<typeof hangmanMachine>
