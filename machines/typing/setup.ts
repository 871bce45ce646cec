import { assign, emit, enqueueActions, setup } from 'xstate'
import { asPractice, nextAttempt, type Attempt } from '#machines/core/attempt.ts'
import type { Emitted, GameInput, ProfileEvent, ShellEvent } from '#machines/core/game.ts'
import { changeWordSettings, chosenLanguage, languageInUse } from '#machines/core/savedLists.ts'
import type { Scored } from '#machines/core/scores.ts'
import { silentClock, type TickEvent } from '#machines/core/ticks.ts'
import { scoreLevel, wordPool, type WordLists, type WordSettings } from '#machines/core/words.ts'
import type { TypingSave } from './format.ts'
import {
  afterComposing,
  afterTick,
  afterTyping,
  EMPTY_ROUND,
  tallyTyping,
  type Round,
} from './rules/round.ts'
import { livesLeft, planDrops, ROUND_MS, STEADY_MS } from './rules/sky.ts'

interface RoundInPlay extends Round {
  attempt: Attempt
}

interface Context extends RoundInPlay {
  salt: string
  lists: WordLists
  /** What the next round will be played with. */
  settings: WordSettings
}

interface Typed {
  /** Everything that the box now holds. */
  text: string
  /** Whether an input method may yet change the text. */
  isComposing?: boolean
}

export type TypingEvent =
  | ShellEvent
  | ProfileEvent<TypingSave>
  | TickEvent
  | { type: 'START' }
  | ({ type: 'TYPE' } & Typed)
  | { type: 'CONFIGURE'; settings: Partial<WordSettings> }

/** The actors, guards and actions that the chart in machine.ts names. */
export const typingSetup = setup({
  types: {
    context: {} as Context,
    events: {} as TypingEvent,
    input: {} as GameInput<TypingSave, RoundInPlay> & { lists: WordLists },
    emitted: {} as Emitted<Scored>,
  },
  actors: {
    /** Sends TICK for every frame, with the time since the last one. */
    clock: silentClock,
  },
  guards: {
    /** The game was started with a round that is under way. */
    hasRound: ({ context }) => context.drops.length > 0,
    /** The player has no lives left. */
    noLivesLeft: ({ context }) => livesLeft(context) === 0,
    /** The round’s time has run out. */
    timeIsUp: ({ context }) => context.elapsed >= ROUND_MS,
    /** The first minute has passed. */
    minuteIsUp: ({ context }) => context.elapsed >= STEADY_MS,
    /** The round still counts in the statistics. */
    isEligible: ({ context }) => context.attempt.eligible,
  },
  actions: {
    /** Clears away the last round. */
    clearRound: assign(EMPTY_ROUND),
    /** Plans the words that will fall in a new round. */
    startRound: assign(({ context: { salt, attempt: previous, settings, lists } }) => {
      const attempt = nextAttempt(salt, previous)
      return {
        ...EMPTY_ROUND,
        attempt,
        level: settings.level,
        scoredAs: scoreLevel(settings),
        language: languageInUse(settings),
        // A language that was only detected must not ask for letters that the player's keyboard may lack.
        isStrict: chosenLanguage(settings, settings.words) !== undefined,
        drops: planDrops(attempt.id, settings.level, wordPool(lists, settings)),
      }
    }),
    /** Moves the words down, and takes a life for each one that lands. */
    advanceTime: enqueueActions(({ context, enqueue }, ms: number) => {
      const round = afterTick(context, ms)
      enqueue.assign(round)
      if (livesLeft(round) < livesLeft(context)) enqueue.emit({ type: 'cue', cue: 'refuse' })
      if (round.popped.length > context.popped.length) enqueue.emit({ type: 'cue', cue: 'pop' })
    }),
    /** Matches what has been typed against the falling words, and pops one that is complete. */
    matchText: enqueueActions(({ context, enqueue }, { text, isComposing }: Typed) => {
      const round = isComposing ? afterComposing(context, text) : afterTyping(context, text)
      enqueue.assign(round)
      if (round.popped.length > context.popped.length) enqueue.emit({ type: 'cue', cue: 'pop' })
    }),
    /** Hands the score to the app to store, unless the round was practice. */
    recordResult: enqueueActions(({ context, enqueue }) => {
      const data = { level: context.scoredAs, score: tallyTyping(context).score }
      if (context.attempt.eligible) enqueue.emit({ type: 'result', id: context.attempt.id, data })
    }),
    /** Asks for the sound that ends the round. */
    playEndSound: emit(
      ({ context }) => ({ type: 'cue', cue: livesLeft(context) > 0 ? 'win' : 'lose' }) as const,
    ),
    /** Keeps this round out of the statistics. */
    markPractice: assign({ attempt: ({ context }) => asPractice(context.attempt) }),
    /** Takes up the settings that the player has changed. */
    applySettings: assign(({ context }, changes: Partial<WordSettings>) => ({
      settings: changeWordSettings(context.settings, changes),
    })),
    /** Takes up the settings as another tab or an import has left them. */
    applyProfile: assign((_, settings: WordSettings) => ({ settings })),
  },
})
