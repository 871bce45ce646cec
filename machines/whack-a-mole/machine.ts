import type { SnapshotFrom } from 'xstate'
import { noAttempt } from '#machines/core/attempt.ts'
import { DEFAULT_DIFFICULTY } from './rules/moles.ts'
import { EMPTY_ROUND, moleSetup } from './setup.ts'

export const moleMachine = moleSetup.createMachine({
  id: 'whackAMole',
  description: 'The player hits as many moles as possible in thirty seconds.',
  context: ({ input: { salt, save, unsavedRound } }) => ({
    ...EMPTY_ROUND,
    attempt: noAttempt(salt),
    ...unsavedRound,
    salt,
    difficulty: save?.settings.difficulty ?? DEFAULT_DIFFICULTY,
  }),
  initial: 'resuming',
  states: {
    resuming: {
      description: 'Returns to the round that Undo has brought back, if there is one.',
      always: [{ guard: 'hasRound', target: 'running' }, { target: 'idle' }],
    },
    idle: {
      description: 'The player chooses a difficulty and starts a round.',
      entry: 'clearRound',
      on: {
        START: { actions: 'startRound', target: 'running' },
        SET_DIFFICULTY: {
          guard: { type: 'isDifficulty', params: ({ event }) => event.difficulty },
          actions: { type: 'setDifficulty', params: ({ event }) => event.difficulty },
        },
      },
    },
    running: {
      description: 'The clock ticks, and moles come and go.',
      tags: 'unsaved',
      invoke: { src: 'clock' },
      always: { guard: 'timeIsUp', target: 'over' },
      initial: 'ready',
      states: {
        ready: {
          description: 'The mallet can hit a mole.',
          on: {
            WHACK: [
              {
                guard: { type: 'moleIsUp', params: ({ event }) => event.hole },
                actions: { type: 'hitMole', params: ({ event }) => event.hole },
              },
              {
                guard: { type: 'holeIsEmpty', params: ({ event }) => event.hole },
                actions: 'stunMallet',
                target: 'stunned',
              },
            ],
          },
        },
        stunned: {
          description: 'The mallet hits nothing, and another miss restarts the wait.',
          always: { guard: 'hasRecovered', target: 'ready' },
          on: {
            WHACK: {
              guard: { type: 'noMoleToHit', params: ({ event }) => event.hole },
              actions: 'stunMallet',
            },
          },
        },
      },
      on: {
        TICK: { actions: { type: 'advanceTime', params: ({ event }) => event.ms } },
        PAUSE: 'paused',
        PRACTICE: { guard: 'isEligible', actions: 'markPractice' },
      },
    },
    paused: {
      description: 'The clock is stopped while the game is covered or hidden.',
      tags: 'unsaved',
      on: {
        RESUME: [{ guard: 'hasRecovered', target: 'running' }, { target: 'running.stunned' }],
        PRACTICE: { guard: 'isEligible', actions: 'markPractice' },
      },
    },
    over: {
      description: 'Time is up, and the score is shown.',
      entry: ['recordResult', 'playEndSound'],
      on: {
        START: { actions: 'startRound', target: 'running' },
        SET_DIFFICULTY: {
          guard: { type: 'isDifficulty', params: ({ event }) => event.difficulty },
          actions: { type: 'setDifficulty', params: ({ event }) => event.difficulty },
          target: 'idle',
        },
      },
    },
    goodbye: { description: 'The player has finished, and sees the top score.' },
  },
  on: {
    NEW_GAME: '.idle',
    END_PLAY: '.goodbye',
    PROFILE: { actions: { type: 'applyProfile', params: ({ event }) => event.save.settings.difficulty } },
  },
})

export type MoleSnapshot = SnapshotFrom<typeof moleMachine>
