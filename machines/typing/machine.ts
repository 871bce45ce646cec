import type { SnapshotFrom } from 'xstate'
import { noAttempt } from '#machines/core/attempt.ts'
import { DEFAULT_WORD_SETTINGS } from '#machines/core/words.ts'
import { EMPTY_ROUND } from './rules/round.ts'
import { typingSetup } from './setup.ts'

export const typingMachine = typingSetup.createMachine({
  id: 'typing',
  description: 'The player types falling words before they land.',
  context: ({ input: { salt, save, lists, unsavedRound } }) => ({
    ...EMPTY_ROUND,
    attempt: noAttempt(salt),
    ...unsavedRound,
    salt,
    settings: save?.settings ?? DEFAULT_WORD_SETTINGS,
    lists,
  }),
  initial: 'resuming',
  states: {
    resuming: {
      description: 'Returns to the round that Undo has brought back, if there is one.',
      always: [{ guard: 'hasRound', target: 'running' }, { target: 'idle' }],
    },
    idle: {
      description: 'The sky is empty until the player starts a round.',
      entry: 'clearRound',
      on: { START: { actions: 'startRound', target: 'running' } },
    },
    running: {
      description: 'The clock ticks and the words fall.',
      tags: 'unsaved',
      invoke: { src: 'clock' },
      always: [
        { guard: 'noLivesLeft', target: 'over' },
        { guard: 'timeIsUp', target: 'over' },
      ],
      initial: 'steady',
      states: {
        steady: {
          description: 'For a minute, each word that lands costs a life.',
          always: { guard: 'minuteIsUp', target: 'downpour' },
        },
        downpour: { description: 'The sky fills with bonus words that never land.' },
      },
      on: {
        TICK: { actions: { type: 'advanceTime', params: ({ event }) => event.ms } },
        TYPE: { actions: { type: 'matchText', params: ({ event }) => event } },
        PAUSE: 'paused',
        PRACTICE: { guard: 'isEligible', actions: 'markPractice' },
      },
    },
    paused: {
      description: 'The clock is stopped while the game is covered or hidden.',
      tags: 'unsaved',
      on: { RESUME: 'running', PRACTICE: { guard: 'isEligible', actions: 'markPractice' } },
    },
    over: {
      description: 'Time or lives have run out, and the score is shown.',
      entry: ['recordResult', 'playEndSound'],
      on: { START: { actions: 'startRound', target: 'running' } },
    },
    goodbye: { description: 'The player has finished, and sees the best score.' },
  },
  on: {
    NEW_GAME: '.idle',
    END_PLAY: '.goodbye',
    CONFIGURE: { actions: { type: 'applySettings', params: ({ event }) => event.settings } },
    PROFILE: { actions: { type: 'applyProfile', params: ({ event }) => event.save.settings } },
  },
})

export type TypingSnapshot = SnapshotFrom<typeof typingMachine>
