import { assertEvent, assign, emit, enqueueActions, setup } from 'xstate'
import { asPractice, nextAttempt, type Attempt } from '#machines/core/attempt.ts'
import type { Cue, Emitted, GameInput, ProfileEvent, ShellEvent } from '#machines/core/game.ts'
import type { Scored } from '#machines/core/scores.ts'
import { silentClock, type TickEvent } from '#machines/core/ticks.ts'
import type { MoleSave } from './format.ts'
import {
  findMole,
  findPace,
  isDazed,
  isMoleUp,
  isVacant,
  PACES,
  planMoles,
  ROUND_MS,
  STUN_MS,
  tallyHits,
  type Field,
} from './rules/moles.ts'

interface Context extends Field {
  salt: string
  attempt: Attempt
  /** The difficulty of the next round. Another tab may change it at any time. */
  difficulty: number
  /** The difficulty that the round on the lawn began with, and is scored under. */
  roundDifficulty?: number
  /** When the latest stun ends. It is measured on the round's clock, so a pause does not use it up. */
  stunnedUntil: number
}

export type MoleEvent =
  | ShellEvent
  | ProfileEvent<MoleSave>
  | TickEvent
  | { type: 'START' }
  | { type: 'WHACK'; hole: number }
  | { type: 'SET_DIFFICULTY'; difficulty: number }

export const EMPTY_ROUND = { moles: [], hits: {}, elapsed: 0, stunnedUntil: 0, roundDifficulty: undefined }

/** The id of the level on show: that of the round on the lawn, or else that of the next one. */
export const currentLevel = ({ roundDifficulty, difficulty }: Context): ReturnType<typeof findPace>['id'] =>
  findPace(roundDifficulty ?? difficulty).id

const endCue = (field: Field): Cue => (tallyHits(field).percent >= 50 ? 'win' : 'tie')

/** The actors, guards and actions that the chart in machine.ts names. */
export const moleSetup = setup({
  types: {
    context: {} as Context,
    events: {} as MoleEvent,
    input: {} as GameInput<MoleSave>,
    emitted: {} as Emitted<Scored>,
  },
  actors: { clock: silentClock },
  guards: {
    moleIsUp({ context, event }) {
      assertEvent(event, 'WHACK')
      return isMoleUp(context, event.hole)
    },
    // A mole that has just been hit still fills its hole, so that a double click is not punished.
    holeIsEmpty({ context, event }) {
      assertEvent(event, 'WHACK')
      return isVacant(context, event.hole) && !isDazed(context, event.hole)
    },
    noMoleToHit({ context, event }) {
      assertEvent(event, 'WHACK')
      return isVacant(context, event.hole)
    },
    hasRecovered: ({ context }) => context.elapsed >= context.stunnedUntil,
    timeIsUp: ({ context }) => context.elapsed >= ROUND_MS,
    isEligible: ({ context }) => context.attempt.eligible,
    isDifficulty({ event }) {
      assertEvent(event, 'SET_DIFFICULTY')
      return event.difficulty - 1 in PACES
    },
  },
  actions: {
    clearRound: assign(EMPTY_ROUND),
    startRound: assign(({ context }) => {
      const attempt = nextAttempt(context.salt, context.attempt)
      const { difficulty } = context
      return {
        ...EMPTY_ROUND,
        attempt,
        roundDifficulty: difficulty,
        moles: planMoles(attempt.id, difficulty),
      }
    }),
    advanceTime: assign(({ context, event }) => {
      assertEvent(event, 'TICK')
      return { elapsed: Math.min(ROUND_MS, context.elapsed + event.ms) }
    }),
    hitMole: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'WHACK')
      enqueue.assign({ hits: { ...context.hits, [findMole(context, event.hole)]: context.elapsed } })
      enqueue.emit({ type: 'cue', cue: 'pop' })
    }),
    stunMallet: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ stunnedUntil: context.elapsed + STUN_MS })
      enqueue.emit({ type: 'cue', cue: 'refuse' })
    }),
    recordResult: enqueueActions(({ context, enqueue }) => {
      const data = { level: currentLevel(context), score: tallyHits(context).percent }
      if (context.attempt.eligible) enqueue.emit({ type: 'result', id: context.attempt.id, data })
    }),
    playEndSound: emit(({ context }) => ({ type: 'cue' as const, cue: endCue(context) })),
    markPractice: assign({ attempt: ({ context }) => asPractice(context.attempt) }),
    setDifficulty: assign(({ event }) => {
      assertEvent(event, 'SET_DIFFICULTY')
      return { difficulty: event.difficulty }
    }),
    applyProfile: assign(({ event }) => {
      assertEvent(event, 'PROFILE')
      return { difficulty: event.save.settings.difficulty }
    }),
  },
})
