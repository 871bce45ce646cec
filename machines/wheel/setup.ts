import { assign, emit, enqueueActions, setup } from 'xstate'
import { asPractice } from '#machines/core/attempt.ts'
import type { Cue, Emitted, GameInput, ShellEvent } from '#machines/core/game.ts'
import type { Scored } from '#machines/core/scores.ts'
import { silentClock, type TickEvent } from '#machines/core/ticks.ts'
import type { WheelSave } from './format.ts'
import { passesPeg, slowingTime, spinningAngle, type Motion } from './rules/motion.ts'
import { newRun, prizeAt, restingAngle, targetAngle, WHEEL_LEVEL, type Run } from './run.ts'

interface Context extends Run, Motion {
  salt: string
  /** Whether the save that this visit started from was made during a spin. */
  savedMidSpin: boolean
  /** How the previous run ended, for the Game Over and goodbye messages. */
  previousRun?: Omit<Run, 'attempt'>
}

export type WheelEvent = ShellEvent | TickEvent | { type: 'SPIN' } | { type: 'STOP' }

function prizeCue(prize: number): Cue {
  if (prize > 100) return 'win'
  return prize > 0 ? 'pop' : 'lose'
}

/** The actors, guards and actions that the chart in machine.ts names. */
export const wheelSetup = setup({
  types: {
    context: {} as Context,
    events: {} as WheelEvent,
    input: {} as GameInput<WheelSave>,
    emitted: {} as Emitted<Scored>,
  },
  actors: {
    /** Sends TICK for every frame, with the time since the last one. */
    clock: silentClock,
  },
  guards: {
    /** The game was saved while the wheel was turning. */
    savedMidSpin: ({ context }) => context.savedMidSpin,
    /** The wheel has come to rest. */
    atRest: ({ context }) => context.elapsed >= slowingTime(context.from, targetAngle(context)),
    /** The player has no money left. */
    isBroke: ({ context }) => context.balance <= 0,
    /** The run still counts in the statistics. */
    isEligible: ({ context }) => context.attempt.eligible,
  },
  actions: {
    /** Notes the angle from which the wheel slows down. */
    startSlowing: assign(({ context }) => ({ from: spinningAngle(context), elapsed: 0 })),
    /** Adds the time since the last tick. */
    advanceTime: assign(({ context }, ms: number) => ({ elapsed: context.elapsed + ms })),
    /** Asks for a click if a peg has just passed the pointer. */
    clickOnPegs: enqueueActions(({ context, enqueue }, ms: number) => {
      if (passesPeg(context, targetAngle(context), ms)) enqueue.emit({ type: 'cue', cue: 'click' })
    }),
    /** Adds the prize under the pointer to the balance. */
    payPrize: assign(({ context }) => {
      const angle = targetAngle(context)
      return { balance: context.balance + prizeAt(angle), spins: context.spins + 1, from: angle, elapsed: 0 }
    }),
    /** Asks for the sound that suits the prize. */
    playSound: emit(({ context }) => ({
      type: 'cue' as const,
      cue: prizeCue(prizeAt(restingAngle(context))),
    })),
    /** Hands the balance to the app to store, unless the run is practice. */
    recordResult: enqueueActions(({ context: { attempt, balance, spins }, enqueue }) => {
      const data = { level: WHEEL_LEVEL, score: balance, continues: spins > 1, run: attempt.id }
      if (attempt.eligible) enqueue.emit({ type: 'result', id: `${attempt.id}.${spins - 1}`, data })
    }),
    /** Starts again with the opening balance. */
    startNewRun: assign(({ context: { salt, attempt, balance, spins } }) => ({
      ...newRun(salt, attempt),
      previousRun: { balance, spins },
      elapsed: 0,
    })),
    /** Keeps this run out of the statistics. */
    markPractice: assign({ attempt: ({ context }) => asPractice(context.attempt) }),
  },
})
