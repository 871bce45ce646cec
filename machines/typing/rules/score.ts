import { fold } from '#machines/core/words.ts'
import { findTarget, type Sky } from './sky.ts'

export interface Keys {
  /** What is in the box. */
  typed: string
  /** Letters typed, and how many of them led to no word. */
  strokes: number
  slips: number
}

/** Takes the box's whole new text, since a phone or an input method may change any part of it at once. */
export function afterTyping(sky: Sky, keys: Keys, text: string): Keys & Pick<Sky, 'popped'> {
  const typed = text.trim()
  const [before, now] = [[...fold(keys.typed)], [...fold(typed)]]
  let { strokes, slips } = keys
  for (let end = before.length + 1; end <= now.length; end++) {
    strokes++
    if (!findTarget(sky, now.slice(0, end).join(''))) slips++
  }
  const target = findTarget(sky, typed)
  if (target && fold(target.word) === fold(typed))
    return { typed: '', strokes, slips, popped: [...sky.popped, target.index] }
  // A space gives up on text that leads nowhere.
  return { typed: !target && /\s$/.test(text) ? '' : typed, strokes, slips, popped: sky.popped }
}

export function tallyTyping(
  { drops, popped, elapsed }: Sky,
  { strokes, slips }: Keys,
): Record<'score' | 'wordsPerMinute' | 'accuracy', number> {
  const letters = popped.reduce((sum, index) => sum + [...(drops[index]?.word ?? '')].length, 0)
  return {
    score: 10 * letters,
    wordsPerMinute: elapsed === 0 ? 0 : Math.round(letters / 5 / (elapsed / 60_000)),
    accuracy: strokes === 0 ? 0 : Math.round((100 * (strokes - slips)) / strokes),
  }
}
