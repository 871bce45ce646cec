import { assertEvent, assign, emit, enqueueActions, setup } from 'xstate'
import { asPractice, nextAttempt } from '#machines/core/attempt.ts'
import type { Cue, Emitted, GameInput, ProfileEvent, ShellEvent } from '#machines/core/game.ts'
import { changeWordSettings } from '#machines/core/savedLists.ts'
import type { Scored } from '#machines/core/scores.ts'
import { scoreLevel, wordPool, type WordLists, type WordSettings } from '#machines/core/words.ts'
import { readProfile, type HangmanSave, type HangmanState } from './format.ts'
import { isUnfinished, streaksAfter } from './progress.ts'
import {
  buildAlphabet,
  chooseWord,
  isLost,
  isSolved,
  lastGuessMissed,
  rememberWord,
  type Puzzle,
} from './rules/puzzle.ts'

interface Context extends HangmanState {
  salt: string
  lists: WordLists
}

export type HangmanEvent =
  | ShellEvent
  | ProfileEvent<HangmanSave>
  | { type: 'START' }
  | { type: 'GUESS'; letter: string }
  | { type: 'CONFIGURE'; settings: Partial<WordSettings> }

function guessCue(puzzle: Puzzle): Cue {
  if (isSolved(puzzle)) return 'win'
  if (isLost(puzzle)) return 'lose'
  return lastGuessMissed(puzzle) ? 'refuse' : 'pop'
}

/** The guards and actions that the chart in machine.ts names. */
export const hangmanSetup = setup({
  types: {
    context: {} as Context,
    events: {} as HangmanEvent,
    input: {} as GameInput<HangmanSave> & { lists: WordLists },
    emitted: {} as Emitted<Scored>,
  },
  guards: {
    hasWord: ({ context }) => context.word !== '',
    isUntried({ context: { alphabet, guesses }, event }) {
      assertEvent(event, 'GUESS')
      return alphabet.includes(event.letter) && !guesses.includes(event.letter)
    },
    wordComplete: ({ context }) => isSolved(context),
    drawingComplete: ({ context }) => isLost(context),
    isEligible: ({ context }) => context.attempt.eligible,
  },
  actions: {
    // Leaving a word after guessing at it ends the streak, as losing it would.
    clearWord: assign(({ context }) => {
      const givesUp = context.guesses.length > 0 && isUnfinished(context)
      return {
        word: '',
        guesses: [],
        streaks: givesUp ? streaksAfter(context, context.streaks) : context.streaks,
      }
    }),
    chooseWord: assign(({ context }) => {
      const attempt = nextAttempt(context.salt, context.attempt)
      const { lists, settings, recent } = context
      const word = chooseWord(attempt.id, wordPool(lists, settings), recent)
      return {
        attempt,
        word,
        scoredAs: scoreLevel(settings),
        alphabet: buildAlphabet(settings.words),
        recent: rememberWord(recent, word),
      }
    }),
    addGuess: assign(({ context, event }) => {
      assertEvent(event, 'GUESS')
      return { guesses: [...context.guesses, event.letter] }
    }),
    playSound: emit(({ context }) => ({ type: 'cue' as const, cue: guessCue(context) })),
    // The last guess records the result, because a reload also enters `won` or `lost`.
    recordIfOver: enqueueActions(({ context, enqueue }) => {
      if (isUnfinished(context)) return
      const streaks = streaksAfter(context, context.streaks)
      enqueue.assign({ streaks })
      const data = { level: context.scoredAs, score: streaks[context.scoredAs] ?? 0 }
      if (context.attempt.eligible) enqueue.emit({ type: 'result', id: context.attempt.id, data })
    }),
    markPractice: assign({ attempt: ({ context }) => asPractice(context.attempt) }),
    clearStreaks: assign({ streaks: {} }),
    applySettings: assign(({ context, event }) => {
      assertEvent(event, 'CONFIGURE')
      return { settings: changeWordSettings(context.settings, event.settings) }
    }),
    applyProfile: assign(({ event }) => {
      assertEvent(event, 'PROFILE')
      return readProfile(event.save)
    }),
  },
})
