import { assign, enqueueActions, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate'
import { asPractice, nextAttempt, noAttempt, type Attempt } from '#machines/core/attempt.ts'
import type { Emitted, GameInput, ShellEvent } from '#machines/core/game.ts'
import type { Scored } from '#machines/core/scores.ts'
import { silentClock, type ClockEvent } from '#machines/core/ticks.ts'
import type { MoleSave } from './format.ts'
import {
  isDazed,
  moleAt,
  findPace,
  planMoles,
  ROUND_MS,
  STUN_MS,
  tallyHits,
  type Field,
} from './rules/moles.ts'

interface Context extends Field {
  salt: string
  attempt: Attempt
  difficulty: number
  stunnedUntil: number
}

export type MoleEvent =
  | ShellEvent
  | ClockEvent
  | { type: 'START' }
  | { type: 'WHACK'; hole: number }
  | { type: 'SET_DIFFICULTY'; difficulty: number }

const EMPTY = { moles: [], hits: {}, elapsed: 0, stunnedUntil: 0 }

const chart = setup({
  types: {
    context: {} as Context,
    events: {} as MoleEvent,
    input: {} as GameInput<MoleSave>,
    emitted: {} as Emitted<Scored>,
  },
  actors: { clock: silentClock },
  guards: {
    isEligible: ({ context }) => context.attempt.eligible,
    moleIsUp: ({ context }, hole: number) => moleAt(context, hole) >= 0,
    // A double click on one mole is no wild swing.
    isEmpty: ({ context }, hole: number) => !isDazed(context, hole),
    isStunned: ({ context }) => context.elapsed < context.stunnedUntil,
    recovered: ({ context }) => context.elapsed >= context.stunnedUntil,
    timeIsUp: ({ context }) => context.elapsed >= ROUND_MS,
  },
  actions: {
    markPractice: assign({ attempt: ({ context }) => asPractice(context.attempt) }),
    clear: assign(EMPTY),
    begin: assign(({ context }) => {
      const attempt = nextAttempt(context.salt, context.attempt)
      return { ...EMPTY, attempt, moles: planMoles(attempt.id, context.difficulty) }
    }),
    advance: assign(({ context }, ms: number) => ({ elapsed: Math.min(ROUND_MS, context.elapsed + ms) })),
    hit: enqueueActions(({ context, enqueue }, hole: number) => {
      enqueue.assign({
        hits: { ...context.hits, [moleAt(context, hole)]: context.elapsed },
      })
      enqueue.emit({ type: 'cue', cue: 'pop' })
    }),
    stun: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ stunnedUntil: context.elapsed + STUN_MS })
      enqueue.emit({ type: 'cue', cue: 'refuse' })
    }),
    record: enqueueActions(({ context, enqueue }) => {
      const data = { level: findPace(context.difficulty).name, score: tallyHits(context).percent }
      if (context.attempt.eligible) enqueue.emit({ type: 'result', id: context.attempt.id, data })
      enqueue.emit({ type: 'cue', cue: data.score >= 50 ? 'win' : 'tie' })
    }),
    setDifficulty: assign((_, difficulty: number) => ({ difficulty })),
  },
})

const waiting = chart.createStateConfig({
  on: {
    START: { actions: 'begin', target: 'running' },
    SET_DIFFICULTY: {
      actions: { type: 'setDifficulty', params: ({ event }) => event.difficulty },
      target: 'idle',
    },
  },
})

export const moleMachine = chart.createMachine({
  id: 'whackAMole',
  context: ({ input: { salt, save } }) => ({
    ...EMPTY,
    salt,
    attempt: noAttempt(salt),
    difficulty: save?.settings.difficulty ?? 2,
  }),
  initial: 'idle',
  states: {
    idle: { ...waiting, entry: 'clear' },
    running: {
      invoke: { src: 'clock' },
      always: { guard: 'timeIsUp', target: 'over' },
      initial: 'ready',
      states: {
        ready: {
          always: { guard: 'isStunned', target: 'stunned' },
          on: {
            WHACK: [
              {
                guard: { type: 'moleIsUp', params: ({ event }) => event.hole },
                actions: { type: 'hit', params: ({ event }) => event.hole },
              },
              { guard: { type: 'isEmpty', params: ({ event }) => event.hole }, actions: 'stun' },
            ],
          },
        },
        stunned: {
          always: { guard: 'recovered', target: 'ready' },
          // Swinging on at empty holes keeps the mallet stunned, so hammering every hole scores nothing.
          on: {
            WHACK: [{ guard: { type: 'moleIsUp', params: ({ event }) => event.hole } }, { actions: 'stun' }],
          },
        },
      },
      on: {
        TICK: { actions: { type: 'advance', params: ({ event }) => event.ms } },
        PAUSE: 'paused',
        PRACTICE: { guard: 'isEligible', actions: 'markPractice' },
      },
    },
    paused: { on: { RESUME: 'running', PRACTICE: { guard: 'isEligible', actions: 'markPractice' } } },
    over: { ...waiting, entry: 'record' },
    goodbye: {},
  },
  on: { NEW_GAME: '.idle', END_PLAY: '.goodbye' },
})

export type MoleActor = ActorRefFrom<typeof moleMachine>
export type MoleSnapshot = SnapshotFrom<typeof moleMachine>
