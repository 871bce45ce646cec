import { assign, enqueueActions, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate'
import {
  asPractice,
  fromStoredAttempt,
  nextAttempt,
  noAttempt,
  toStoredAttempt,
} from '#machines/core/attempt.ts'
import type { Emitted, GameInput, ShellEvent } from '#machines/core/game.ts'
import type { Scored } from '#machines/core/scores.ts'
import {
  DEFAULT_WORD_SETTINGS,
  wordPool,
  scoreLevel,
  type WordLists,
  type WordSettings,
} from '#machines/core/words.ts'
import type { HangmanSave, Progress } from './format.ts'
import { buildAlphabet, chooseWord, isLost, isSolved, REMEMBERED_WORDS, findMisses } from './rules/puzzle.ts'

interface Context extends Progress {
  salt: string
  settings: WordSettings
  lists: WordLists
}

export type HangmanEvent =
  | ShellEvent
  | { type: 'START' }
  | { type: 'GUESS'; letter: string }
  | { type: 'CONFIGURE'; settings: Partial<WordSettings> }

/** The streak as it stands, with this word if it is over. */
export function currentStreak(progress: Progress): number {
  if (progress.word === '') return progress.streak
  return isLost(progress) ? 0 : progress.streak + Number(isSolved(progress) && progress.attempt.eligible)
}

export const hangmanMachine = setup({
  types: {
    context: {} as Context,
    events: {} as HangmanEvent,
    input: {} as GameInput<HangmanSave> & { lists: WordLists },
    emitted: {} as Emitted<Scored>,
  },
  guards: {
    isEligible: ({ context }) => context.attempt.eligible,
    hasWord: ({ context }) => context.word !== '',
    isUntried: ({ context }, letter: string) =>
      buildAlphabet(context.settings.words).includes(letter) && !context.guesses.includes(letter),
    wordComplete: ({ context }) => isSolved(context),
    drawingComplete: ({ context }) => isLost(context),
  },
  actions: {
    markPractice: assign({ attempt: ({ context }) => asPractice(context.attempt) }),
    // Walking away from a word that has been guessed at ends the streak, as losing it would.
    putAway: assign(({ context }) => ({
      word: '',
      guesses: [],
      streak: context.guesses.length > 0 && !isSolved(context) ? 0 : currentStreak(context),
    })),
    deal: assign(({ context: { salt, settings, lists, recent, attempt: before } }) => {
      const attempt = nextAttempt(salt, before)
      const word = chooseWord(attempt.id, wordPool(lists, settings), recent)
      return {
        attempt,
        word,
        recent: [...recent.filter((other) => other !== word), word].slice(-REMEMBERED_WORDS),
      }
    }),
    guess: enqueueActions(({ context, enqueue }, letter: string) => {
      const next = {
        ...context,
        guesses: [...context.guesses, letter],
      }
      enqueue.assign(next)
      const isMiss = findMisses(next).includes(letter)
      enqueue.emit({
        type: 'cue',
        cue: isSolved(next) ? 'win' : isLost(next) ? 'lose' : isMiss ? 'refuse' : 'pop',
      })
      // Recorded with the guess rather than on entering `won` or `lost`, which a reload does too.
      if ((isSolved(next) || isLost(next)) && next.attempt.eligible) {
        enqueue.emit({
          type: 'result',
          id: next.attempt.id,
          data: { level: scoreLevel(next.settings), score: currentStreak(next) },
        })
      }
    }),
    configure: assign(({ context }, changes: Partial<WordSettings>) => ({
      settings: { ...context.settings, ...changes },
      streak: 0,
    })),
  },
}).createMachine({
  id: 'hangman',
  context: ({ input: { salt, save, lists } }) => ({
    ...(save?.progress ?? { word: '', guesses: [], streak: 0, recent: [] }),
    attempt: save?.progress ? fromStoredAttempt(save.progress.attempt) : noAttempt(salt),
    salt,
    settings: save?.settings ?? DEFAULT_WORD_SETTINGS,
    lists,
  }),
  initial: 'idle',
  states: {
    idle: { always: { guard: 'hasWord', target: 'guessing' }, on: { START: { actions: 'deal' } } },
    guessing: {
      always: [
        { guard: 'wordComplete', target: 'won' },
        { guard: 'drawingComplete', target: 'lost' },
      ],
      on: {
        PRACTICE: { guard: 'isEligible', actions: 'markPractice' },
        GUESS: {
          guard: { type: 'isUntried', params: ({ event }) => event.letter },
          actions: { type: 'guess', params: ({ event }) => event.letter },
        },
      },
    },
    won: { on: { START: { actions: ['putAway', 'deal'], target: 'guessing' } } },
    lost: { on: { START: { actions: ['putAway', 'deal'], target: 'guessing' } } },
    goodbye: { entry: 'putAway' },
  },
  on: {
    NEW_GAME: { actions: 'putAway', target: '.idle' },
    END_PLAY: '.goodbye',
    CONFIGURE: {
      actions: ['putAway', { type: 'configure', params: ({ event }) => event.settings }],
      target: '.idle',
    },
  },
})

export type HangmanActor = ActorRefFrom<typeof hangmanMachine>
export type HangmanSnapshot = SnapshotFrom<typeof hangmanMachine>

export const saveOf = ({
  context: { settings, attempt, word, guesses, streak, recent },
}: HangmanSnapshot): HangmanSave => ({
  settings,
  progress: { attempt: toStoredAttempt(attempt), word, guesses, streak, recent },
})
