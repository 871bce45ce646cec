import type { Sample } from 'crosshatch-visualizer/panel'
import type { Moment } from 'crosshatch-visualizer/recorder'
import * as v from 'valibot'
import { lowerCase } from '#machines/core/letters.ts'
import { toSave } from '#machines/hangman/format.ts'
import type { HangmanSnapshot } from '#machines/hangman/machine.ts'
import { isSolved } from '#machines/hangman/rules/puzzle.ts'
import type { HangmanEvent } from '#machines/hangman/setup.ts'
import { FROM_STORAGE, passesThrough, type Guide, type Guides } from '#guides/guide.ts'
import { isStart, replay } from '#guides/replay.ts'
import { levelSamples, wordSettingsFields } from '#guides/words.ts'
import { t as card } from './text/card.ts'
import { t } from './text/guide.ts'

function momentsBefore(moment: Moment): Moment[] {
  if (!isStart(moment)) return []
  const snapshot = moment.after as HangmanSnapshot
  const { context } = snapshot
  const { salt, lists, guesses, scoredAs, streaks, attempt } = context
  // A word that was solved has been counted already, and the last guess will count it again.
  const counted = Number(isSolved(context) && attempt.eligible)
  const streak = Math.max(0, (streaks[scoredAs] ?? 0) - counted)
  const save = toSave({ ...context, guesses: [], streaks: { ...streaks, [scoredAs]: streak } })
  const moves = guesses.map((letter): HangmanEvent => ({ type: 'GUESS', letter }))
  return replay(snapshot, { salt, save, lists }, moves)
}

const hangman: Guide = {
  title: () => card('title'),
  moves: ['START', 'GUESS'],
  internal: FROM_STORAGE,
  payloads: {
    GUESS: () => ({
      letter: v.pipe(
        v.string(t('expected.letter')),
        v.transform((letter) => lowerCase(letter)),
        v.regex(/^[\p{L}\p{M}]$/u, t('expected.letter')),
      ),
    }),
    CONFIGURE: wordSettingsFields,
  },
  samples: {
    GUESS: ({ context: { alphabet } }: HangmanSnapshot): Sample<HangmanEvent>[] =>
      (alphabet.length > 0 ? alphabet : ['a']).map((letter) => ({
        label: letter,
        event: { type: 'GUESS', letter },
      })),
    CONFIGURE: levelSamples,
  },
  // The word is also the newest of the recent words, and a save may hold the word of another tab.
  isSecret: (path, snapshot: HangmanSnapshot) =>
    passesThrough(path, 'save') || (snapshot.matches('guessing') && passesThrough(path, 'word', 'recent')),
  momentsBefore,
}

export default { hangman } satisfies Guides
