import { assign, emit, enqueueActions, setup } from 'xstate'
import { asPractice, nextAttempt } from '#machines/core/attempt.ts'
import type { Cue, Emitted, GameInput, ProfileEvent, ShellEvent } from '#machines/core/game.ts'
import { changeWordSettings, languageInUse } from '#machines/core/savedLists.ts'
import type { Scored } from '#machines/core/scores.ts'
import { scoreLevel, wordPool, type WordLists, type WordSettings } from '#machines/core/words.ts'
import { readProfile, type HangmanSave, type HangmanState } from './format.ts'
import { isUnfinished, streaksAfter } from './progress.ts'
import { buildAlphabet } from './rules/keys.ts'
import { chooseWord, isLost, isSolved, lastGuessMissed, rememberWord, type Puzzle } from './rules/puzzle.ts'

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
    /** A word was saved from the last visit. */
    hasWord: ({ context }) => context.word !== '',
    /** The letter is in the alphabet, and has not been tried yet. */
    isUntried: ({ context: { alphabet, guesses } }, letter: string) =>
      alphabet.includes(letter) && !guesses.includes(letter),
    /** Every letter of the word has been found. */
    wordComplete: ({ context }) => isSolved(context),
    /** The scarecrow has all its parts. */
    drawingComplete: ({ context }) => isLost(context),
    /** The word still counts in the statistics. */
    isEligible: ({ context }) => context.attempt.eligible,
  },
  actions: {
    // Leaving a word after guessing at it ends the streak, as losing it would.
    /** Puts the word and its guesses away. */
    clearWord: assign(({ context }) => {
      const givesUp = context.guesses.length > 0 && isUnfinished(context)
      return {
        word: '',
        guesses: [],
        streaks: givesUp ? streaksAfter(context, context.streaks) : context.streaks,
      }
    }),
    /** Picks a word that has not come up lately. */
    chooseWord: assign(({ context }) => {
      const attempt = nextAttempt(context.salt, context.attempt)
      const { lists, settings, recent } = context
      const word = chooseWord(attempt.id, wordPool(lists, settings), recent)
      const language = languageInUse(settings)
      return {
        attempt,
        word,
        scoredAs: scoreLevel(settings),
        language,
        alphabet: buildAlphabet(settings.words, language),
        recent: rememberWord(recent, word),
      }
    }),
    /** Adds the letter to those that have been tried. */
    addGuess: assign(({ context }, letter: string) => ({ guesses: [...context.guesses, letter] })),
    /** Asks for the sound of a right or a wrong guess, or of the ending. */
    playSound: emit(({ context }) => ({ type: 'cue' as const, cue: guessCue(context) })),
    // The last guess records the result, because a reload also enters `won` or `lost`.
    /** If this guess ended the word, updates the streak and hands the result to the app to store. */
    recordIfOver: enqueueActions(({ context, enqueue }) => {
      if (isUnfinished(context)) return
      const streaks = streaksAfter(context, context.streaks)
      enqueue.assign({ streaks })
      const data = { level: context.scoredAs, score: streaks[context.scoredAs] ?? 0 }
      if (context.attempt.eligible) enqueue.emit({ type: 'result', id: context.attempt.id, data })
    }),
    /** Keeps this word out of the statistics. */
    markPractice: assign({ attempt: ({ context }) => asPractice(context.attempt) }),
    /** Sets every streak back to zero. */
    clearStreaks: assign({ streaks: {} }),
    /** Takes up the settings that the player has changed. */
    applySettings: assign(({ context }, changes: Partial<WordSettings>) => ({
      settings: changeWordSettings(context.settings, changes),
    })),
    /** Takes up the settings and streaks as another tab or an import has left them. */
    applyProfile: assign((_, save: HangmanSave) => readProfile(save)),
  },
})
