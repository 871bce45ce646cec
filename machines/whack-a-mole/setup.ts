import { assign, emit, enqueueActions, setup } from 'xstate'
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
    input: {} as GameInput<MoleSave, Context>,
    emitted: {} as Emitted<Scored>,
  },
  actors: {
    /** Sends TICK for every frame, with the time since the last one. */
    clock: silentClock,
  },
  guards: {
    /** The game was started with a round that is under way. */
    hasRound: ({ context }) => context.moles.length > 0,
    /** A mole is up in this hole. */
    moleIsUp: ({ context }, hole: number) => isMoleUp(context, hole),
    // A mole that has just been hit still fills its hole, so that a double click is not punished.
    /** The hole is empty, and no mole has just been hit in it. */
    holeIsEmpty: ({ context }, hole: number) => isVacant(context, hole) && !isDazed(context, hole),
    /** The hole has no mole to hit. */
    noMoleToHit: ({ context }, hole: number) => isVacant(context, hole),
    /** The mallet’s time of being stunned is over. */
    hasRecovered: ({ context }) => context.elapsed >= context.stunnedUntil,
    /** The round’s time has run out. */
    timeIsUp: ({ context }) => context.elapsed >= ROUND_MS,
    /** The round still counts in the statistics. */
    isEligible: ({ context }) => context.attempt.eligible,
    /** The difficulty is one of those that the game offers. */
    isDifficulty: (_, difficulty: number) => difficulty - 1 in PACES,
  },
  actions: {
    /** Clears away the last round. */
    clearRound: assign(EMPTY_ROUND),
    /** Plans when and where the moles of a new round come up. */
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
    /** Adds the time since the last tick. */
    advanceTime: assign(({ context }, ms: number) => ({ elapsed: Math.min(ROUND_MS, context.elapsed + ms) })),
    /** Counts the mole as hit, and asks for a pop. */
    hitMole: enqueueActions(({ context, enqueue }, hole: number) => {
      enqueue.assign({ hits: { ...context.hits, [findMole(context, hole)]: context.elapsed } })
      enqueue.emit({ type: 'cue', cue: 'pop' })
    }),
    /** Stuns the mallet for a moment after a miss. */
    stunMallet: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ stunnedUntil: context.elapsed + STUN_MS })
      enqueue.emit({ type: 'cue', cue: 'refuse' })
    }),
    /** Hands the share of moles hit to the app to store, unless the round was practice. */
    recordResult: enqueueActions(({ context, enqueue }) => {
      const data = { level: currentLevel(context), score: tallyHits(context).percent }
      if (context.attempt.eligible) enqueue.emit({ type: 'result', id: context.attempt.id, data })
    }),
    /** Asks for the sound that ends the round. */
    playEndSound: emit(({ context }) => ({ type: 'cue' as const, cue: endCue(context) })),
    /** Keeps this round out of the statistics. */
    markPractice: assign({ attempt: ({ context }) => asPractice(context.attempt) }),
    /** Sets the difficulty of the next round. */
    setDifficulty: assign((_, difficulty: number) => ({ difficulty })),
    /** Takes up the difficulty as another tab or an import has left it. */
    applyProfile: assign((_, difficulty: number) => ({ difficulty })),
  },
})
