import type { SnapshotFrom } from 'xstate'
import { noAttempt } from '#machines/core/attempt.ts'
import { DEFAULT_DIFFICULTY } from './rules/moles.ts'
import { EMPTY_ROUND, moleSetup } from './setup.ts'

export const moleMachine = moleSetup.createMachine({
  id: 'whackAMole',
  description: 'The player hits as many moles as possible in thirty seconds.',
  context: ({ input: { salt, save } }) => ({
    ...EMPTY_ROUND,
    salt,
    attempt: noAttempt(salt),
    difficulty: save?.settings.difficulty ?? DEFAULT_DIFFICULTY,
  }),
  initial: 'idle',
  states: {
    idle: {
      description: 'The player chooses a difficulty and starts a round.',
      entry: 'clearRound',
      on: {
        START: { actions: 'startRound', target: 'running' },
        SET_DIFFICULTY: { guard: 'isDifficulty', actions: 'setDifficulty' },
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
              { guard: 'moleIsUp', actions: 'hitMole' },
              { guard: 'holeIsEmpty', actions: 'stunMallet', target: 'stunned' },
            ],
          },
        },
        stunned: {
          description: 'The mallet hits nothing, and another miss restarts the wait.',
          always: { guard: 'hasRecovered', target: 'ready' },
          on: { WHACK: { guard: 'noMoleToHit', actions: 'stunMallet' } },
        },
      },
      on: {
        TICK: { actions: 'advanceTime' },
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
        SET_DIFFICULTY: { guard: 'isDifficulty', actions: 'setDifficulty', target: 'idle' },
      },
    },
    goodbye: { description: 'The player has finished, and sees the top score.' },
  },
  on: { NEW_GAME: '.idle', END_PLAY: '.goodbye', PROFILE: { actions: 'applyProfile' } },
})

export type MoleSnapshot = SnapshotFrom<typeof moleMachine>
