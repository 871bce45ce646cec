import { assertEvent, assign, emit, enqueueActions, setup } from 'xstate'
import { asPractice, nextAttempt } from '#machines/core/attempt.ts'
import type { Cue, Emitted, GameInput, ShellEvent } from '#machines/core/game.ts'
import type { Scored } from '#machines/core/scores.ts'
import { scoreLevel, wordPool, type WordLists, type WordSettings } from '#machines/core/words.ts'
import type { HangmanSave, HangmanState } from './format.ts'
import { currentStreak, streakAfterLeaving } from './progress.ts'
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
    isUntried({ context: { settings, guesses }, event }) {
      assertEvent(event, 'GUESS')
      return buildAlphabet(settings.words).includes(event.letter) && !guesses.includes(event.letter)
    },
    wordComplete: ({ context }) => isSolved(context),
    drawingComplete: ({ context }) => isLost(context),
    isEligible: ({ context }) => context.attempt.eligible,
  },
  actions: {
    clearWord: assign(({ context }) => ({ word: '', guesses: [], streak: streakAfterLeaving(context) })),
    chooseWord: assign(({ context }) => {
      const attempt = nextAttempt(context.salt, context.attempt)
      const word = chooseWord(attempt.id, wordPool(context.lists, context.settings), context.recent)
      return { attempt, word, recent: rememberWord(context.recent, word) }
    }),
    addGuess: assign(({ context, event }) => {
      assertEvent(event, 'GUESS')
      return { guesses: [...context.guesses, event.letter] }
    }),
    playSound: emit(({ context }) => ({ type: 'cue' as const, cue: guessCue(context) })),
    // The last guess records the result, because a reload also enters `won` or `lost`.
    recordIfOver: enqueueActions(({ context, enqueue }) => {
      if (!context.attempt.eligible || !(isSolved(context) || isLost(context))) return
      const data = { level: scoreLevel(context.settings), score: currentStreak(context) }
      enqueue.emit({ type: 'result', id: context.attempt.id, data })
    }),
    markPractice: assign({ attempt: ({ context }) => asPractice(context.attempt) }),
    resetStreak: assign({ streak: 0 }),
    applySettings: assign(({ context, event }) => {
      assertEvent(event, 'CONFIGURE')
      return { settings: { ...context.settings, ...event.settings } }
    }),
  },
})
