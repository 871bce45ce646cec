import type { SnapshotFrom } from 'xstate'
import { fromSave } from './format.ts'
import { slowingAngle, spinningAngle } from './rules/motion.ts'
import { restingAngle, targetAngle } from './run.ts'
import { wheelSetup } from './setup.ts'

export const wheelMachine = wheelSetup.createMachine({
  id: 'wheel',
  description: 'The player spins a wheel of prizes until the money runs out.',
  context({ input }) {
    const run = fromSave(input)
    const savedMidSpin = input.save?.progress?.owed ?? false
    return { ...run, salt: input.salt, savedMidSpin, from: restingAngle(run), elapsed: 0 }
  },
  initial: 'resuming',
  states: {
    resuming: {
      description: 'Finishes a spin that a reload interrupted, if there is one.',
      always: [{ guard: 'savedMidSpin', target: 'turning.slowing' }, { target: 'idle' }],
    },
    idle: {
      description: 'The wheel is at rest.',
      always: { guard: 'isBroke', target: 'gameOver' },
      on: { SPIN: 'turning' },
    },
    turning: {
      description: 'The wheel turns towards a prize that is already fixed.',
      invoke: { src: 'clock' },
      initial: 'spinning',
      states: {
        spinning: {
          description: 'The wheel keeps its speed until the player presses Stop.',
          on: {
            TICK: { actions: { type: 'advanceTime', params: ({ event }) => event.ms } },
            STOP: { actions: 'startSlowing', target: 'slowing' },
          },
        },
        slowing: {
          description: 'The wheel slows down, and pays when it comes to rest.',
          always: {
            guard: 'atRest',
            actions: ['payPrize', 'playSound', 'recordResult'],
            target: '#wheel.idle',
          },
          on: {
            TICK: {
              actions: [
                { type: 'clickOnPegs', params: ({ event }) => event.ms },
                { type: 'advanceTime', params: ({ event }) => event.ms },
              ],
            },
          },
        },
      },
      on: { PRACTICE: { guard: 'isEligible', actions: 'markPractice' } },
    },
    gameOver: {
      description: 'The money has run out, and a new run is ready.',
      entry: 'startNewRun',
      on: { SPIN: 'turning' },
    },
    goodbye: { description: 'The player has finished, and sees the final balance.', entry: 'startNewRun' },
  },
  on: { NEW_GAME: { actions: 'startNewRun', target: '.idle' }, END_PLAY: '.goodbye' },
})

export type WheelSnapshot = SnapshotFrom<typeof wheelMachine>

/** The angle to draw. At rest it is the same number that decided the prize. */
export function currentAngle(snapshot: WheelSnapshot): number {
  const { context } = snapshot
  return snapshot.matches({ turning: 'slowing' })
    ? slowingAngle(context, targetAngle(context))
    : spinningAngle(context)
}
