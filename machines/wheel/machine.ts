import { assign, enqueueActions, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate'
import {
  asPractice,
  fromStoredAttempt,
  nextAttempt,
  noAttempt,
  toStoredAttempt,
  type Attempt,
} from '#machines/core/attempt.ts'
import type { Emitted, GameInput, ShellEvent } from '#machines/core/game.ts'
import type { Scored } from '#machines/core/scores.ts'
import { silentClock, type ClockEvent } from '#machines/core/ticks.ts'
import type { Run, WheelSave } from './format.ts'
import {
  finalAngle,
  PRIZES,
  segmentAt,
  slowingAngle,
  slowingTime,
  spinningAngle,
  STARTING_BALANCE,
  type Motion,
} from './rules/wheel.ts'

interface Context extends Run, Motion {
  salt: string
  /** How many spins have begun; one more than `spins` while the wheel turns. */
  begun: number
  /** The run that has just ended, for the farewell. */
  ended?: Omit<Run, 'attempt'>
}

export type WheelEvent = ShellEvent | ClockEvent | { type: 'SPIN' | 'STOP' }

/** The middle of the first segment. */
const AT_REST = 2

const findTarget = ({ attempt, spins }: Run): number => finalAngle(attempt.id, spins)

const freshRun = (salt: string, before: Attempt): Run & { begun: number } => ({
  attempt: nextAttempt(salt, before),
  balance: STARTING_BALANCE,
  spins: 0,
  begun: 0,
})

export const wheelMachine = setup({
  types: {
    context: {} as Context,
    events: {} as WheelEvent,
    input: {} as GameInput<WheelSave>,
    emitted: {} as Emitted<Scored>,
  },
  actors: { clock: silentClock },
  guards: {
    isEligible: ({ context }) => context.attempt.eligible,
    spinIsOwed: ({ context }) => context.begun > context.spins,
    atRest: ({ context }) => context.elapsed >= slowingTime(context.from, findTarget(context)),
    isBroke: ({ context }) => context.balance <= 0,
  },
  actions: {
    markPractice: assign({ attempt: ({ context }) => asPractice(context.attempt) }),
    begin: assign(({ context }) => ({
      begun: context.begun + 1,
      elapsed: 0,
    })),
    letGo: assign(({ context }) => ({ from: spinningAngle(context), elapsed: 0 })),
    advance: assign(({ context }, ms: number) => ({ elapsed: context.elapsed + ms })),
    clickOnPegs: enqueueActions(({ context, enqueue }, ms: number) => {
      const at = (elapsed: number): object =>
        segmentAt(slowingAngle({ from: context.from, elapsed }, findTarget(context)))
      if (at(context.elapsed) !== at(context.elapsed + ms)) enqueue.emit({ type: 'cue', cue: 'click' })
    }),
    pay: enqueueActions(({ context, enqueue }) => {
      const { attempt, spins } = context
      const prize = PRIZES[segmentAt(findTarget(context)).colour]
      const balance = context.balance + prize
      enqueue.assign({ balance, spins: spins + 1, from: findTarget(context), elapsed: 0 })
      enqueue.emit({ type: 'cue', cue: prize > 100 ? 'win' : prize > 0 ? 'pop' : 'lose' })
      const data = { level: 'wheel', score: balance, continues: spins > 0 }
      if (attempt.eligible) enqueue.emit({ type: 'result', id: `${attempt.id}.${spins}`, data })
    }),
    reset: assign(({ context: { salt, attempt, balance, spins } }) => ({
      ...freshRun(salt, attempt),
      ended: { balance, spins },
      elapsed: 0,
    })),
  },
}).createMachine({
  id: 'wheel',
  context({ input: { salt, save } }) {
    const { owed, ...run } = save?.progress
      ? { ...save.progress, attempt: fromStoredAttempt(save.progress.attempt) }
      : { ...freshRun(salt, noAttempt(salt)), owed: false }
    const from = run.spins > 0 ? finalAngle(run.attempt.id, run.spins - 1) : AT_REST
    return { ...run, salt, begun: run.spins + Number(owed), from, elapsed: 0 }
  },
  initial: 'idle',
  states: {
    idle: {
      always: [
        { guard: 'isBroke', target: 'gameOver' },
        // A reload in mid-spin lands here.
        { guard: 'spinIsOwed', target: 'turning.slowing' },
      ],
      on: { SPIN: { actions: 'begin', target: 'turning' } },
    },
    turning: {
      invoke: { src: 'clock' },
      on: { PRACTICE: { guard: 'isEligible', actions: 'markPractice' } },
      initial: 'spinning',
      states: {
        spinning: {
          on: {
            TICK: { actions: { type: 'advance', params: ({ event }) => event.ms } },
            STOP: { actions: 'letGo', target: 'slowing' },
          },
        },
        slowing: {
          always: { guard: 'atRest', actions: 'pay', target: '#wheel.idle' },
          on: {
            TICK: {
              actions: [
                { type: 'clickOnPegs', params: ({ event }) => event.ms },
                { type: 'advance', params: ({ event }) => event.ms },
              ],
            },
          },
        },
      },
    },
    gameOver: { entry: 'reset', on: { SPIN: { actions: 'begin', target: 'turning' } } },
    goodbye: { entry: 'reset' },
  },
  on: { NEW_GAME: { actions: 'reset', target: '.idle' }, END_PLAY: '.goodbye' },
})

export type WheelActor = ActorRefFrom<typeof wheelMachine>
export type WheelSnapshot = SnapshotFrom<typeof wheelMachine>

/** The angle to draw. At rest it is the very number that decided the payout. */
export function currentAngle(snapshot: WheelSnapshot): number {
  const { context } = snapshot
  return snapshot.matches({ turning: 'slowing' })
    ? slowingAngle(context, findTarget(context))
    : spinningAngle(context)
}

export const saveOf = ({ context: { attempt, balance, spins, begun } }: WheelSnapshot): WheelSave => ({
  settings: {},
  progress: { attempt: toStoredAttempt(attempt), balance, spins, owed: begun > spins },
})
