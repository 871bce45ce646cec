import { assign, enqueueActions, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate'
import { asPractice, nextAttempt, noAttempt, type Attempt } from '#machines/core/attempt.ts'
import type { Emitted, GameInput, ShellEvent } from '#machines/core/game.ts'
import type { Scored } from '#machines/core/scores.ts'
import { silentClock, type ClockEvent } from '#machines/core/ticks.ts'
import {
  DEFAULT_WORD_SETTINGS,
  wordPool,
  scoreLevel,
  type WordLists,
  type WordSettings,
} from '#machines/core/words.ts'
import type { TypingSave } from './format.ts'
import { afterTyping, tallyTyping, type Keys } from './rules/score.ts'
import { elapsedAfter, livesLeft, planDrops, ROUND_MS, STEADY_MS, findTarget, type Sky } from './rules/sky.ts'

interface Context extends Sky, Keys {
  salt: string
  attempt: Attempt
  settings: WordSettings
  lists: WordLists
}

export type TypingEvent =
  | ShellEvent
  | ClockEvent
  | { type: 'START' }
  | { type: 'TYPE'; text: string }
  | { type: 'CONFIGURE'; settings: Partial<WordSettings> }

const EMPTY = { drops: [], popped: [], elapsed: 0, typed: '', strokes: 0, slips: 0 }

export const typingMachine = setup({
  types: {
    context: {} as Context,
    events: {} as TypingEvent,
    input: {} as GameInput<TypingSave> & { lists: WordLists },
    emitted: {} as Emitted<Scored>,
  },
  actors: { clock: silentClock },
  guards: {
    isEligible: ({ context }) => context.attempt.eligible,
    noLivesLeft: ({ context }) => livesLeft(context) === 0,
    timeIsUp: ({ context }) => context.elapsed >= ROUND_MS,
    nearTheEnd: ({ context }) => context.elapsed >= STEADY_MS,
  },
  actions: {
    markPractice: assign({ attempt: ({ context }) => asPractice(context.attempt) }),
    clear: assign(EMPTY),
    begin: assign(({ context: { salt, attempt: before, settings, lists } }) => {
      const attempt = nextAttempt(salt, before)
      return { ...EMPTY, attempt, drops: planDrops(attempt.id, settings.level, wordPool(lists, settings)) }
    }),
    advance: enqueueActions(({ context, enqueue }, ms: number) => {
      const later = { ...context, elapsed: elapsedAfter(context, ms) }
      const hasLanded = livesLeft(later) < livesLeft(context)
      // The half-typed word that has just landed leaves the box with it.
      const isStranded = hasLanded && findTarget(context, context.typed) && !findTarget(later, context.typed)
      enqueue.assign({ elapsed: later.elapsed, typed: isStranded ? '' : context.typed })
      if (hasLanded) enqueue.emit({ type: 'cue', cue: 'refuse' })
    }),
    aim: enqueueActions(({ context, enqueue }, text: string) => {
      const next = afterTyping(context, context, text)
      enqueue.assign(next)
      if (next.popped !== context.popped) enqueue.emit({ type: 'cue', cue: 'pop' })
    }),
    record: enqueueActions(({ context, enqueue }) => {
      const data = { level: scoreLevel(context.settings), score: tallyTyping(context, context).score }
      if (context.attempt.eligible) enqueue.emit({ type: 'result', id: context.attempt.id, data })
      enqueue.emit({ type: 'cue', cue: livesLeft(context) > 0 ? 'win' : 'lose' })
    }),
    configure: assign(({ context }, changes: Partial<WordSettings>) => ({
      settings: { ...context.settings, ...changes },
    })),
  },
}).createMachine({
  id: 'typing',
  context: ({ input: { salt, save, lists } }) => ({
    ...EMPTY,
    salt,
    attempt: noAttempt(salt),
    settings: save?.settings ?? DEFAULT_WORD_SETTINGS,
    lists,
  }),
  initial: 'idle',
  states: {
    idle: { entry: 'clear', on: { START: { actions: 'begin', target: 'running' } } },
    running: {
      invoke: { src: 'clock' },
      always: [
        { guard: 'noLivesLeft', target: 'over' },
        { guard: 'timeIsUp', target: 'over' },
      ],
      initial: 'steady',
      states: { steady: { always: { guard: 'nearTheEnd', target: 'downpour' } }, downpour: {} },
      on: {
        TICK: { actions: { type: 'advance', params: ({ event }) => event.ms } },
        TYPE: { actions: { type: 'aim', params: ({ event }) => event.text } },
        PAUSE: 'paused',
        PRACTICE: { guard: 'isEligible', actions: 'markPractice' },
      },
    },
    paused: { on: { RESUME: 'running', PRACTICE: { guard: 'isEligible', actions: 'markPractice' } } },
    over: { entry: 'record', on: { START: { actions: 'begin', target: 'running' } } },
    goodbye: {},
  },
  on: {
    NEW_GAME: '.idle',
    END_PLAY: '.goodbye',
    CONFIGURE: { actions: { type: 'configure', params: ({ event }) => event.settings }, target: '.idle' },
  },
})

export type TypingActor = ActorRefFrom<typeof typingMachine>
export type TypingSnapshot = SnapshotFrom<typeof typingMachine>
