import { hintText, inMoves } from '#machines/rulebound/commentary.ts'
import { TRIAL } from '#machines/rulebound/editor.ts'
import { read } from '#machines/rulebound/engine/position.ts'
import { lineOf, positionOf } from '#machines/rulebound/history.ts'
import type { Achievements } from '#machines/rulebound/ledger.ts'
import { LESSONS } from '#machines/rulebound/levels/index.ts'
import type { RuleboundSnapshot } from '#machines/rulebound/machine.ts'
import { boardOf } from '#machines/rulebound/rules/level.ts'
import { MAX_THINGS } from '#machines/rulebound/rules/things.ts'
import { levelAfter } from '#machines/rulebound/session.ts'

export interface Message {
  text: string
  /** Once the level is won: what the way on is called. */
  next?: string
  /** The move that a hint suggests. */
  move?: string
}

function victory({ context }: RuleboundSnapshot, summary?: Achievements): Message {
  const { id } = context.level
  const moves = lineOf(context).length
  const fewest = LESSONS.find((lesson) => lesson.id === id)?.solution.length
  const remark = !fewest ? '.' : moves <= fewest ? ', the fewest possible!' : `. It can be done in ${fewest}.`
  const isComplete =
    id === LESSONS.at(-1)?.id && LESSONS.every((lesson) => lesson.id === id || summary?.wins.has(lesson.id))
  return {
    text: `Won in ${inMoves(moves)}${remark}${isComplete ? ' That is every level: now make your own.' : ''}`,
    next: levelAfter(context.level, [...(summary?.kept.values() ?? [])])
      ? 'Next level'
      : id === TRIAL
        ? 'Back to the editor'
        : 'Level map',
  }
}

/** What both views say about the state of play. */
export function messageOf(snapshot: RuleboundSnapshot, summary?: Achievements): Message {
  const verdict = snapshot.context.hint?.verdict
  const isIn = (
    level: 'won' | 'stranded' | 'crowded' | { playing: 'solving' | 'hinted' | 'failed' },
  ): boolean => snapshot.matches({ screen: { level } })
  if (isIn('won')) return victory(snapshot, summary)
  if (isIn('stranded')) return { text: 'Nothing is YOU now. Undo to come back.' }
  if (isIn('crowded'))
    return {
      text: `That would make more than ${MAX_THINGS.toLocaleString('en')} things, which is the limit. Undo to go on.`,
    }
  if (isIn({ playing: 'solving' })) return { text: 'Looking for a way…' }
  if (isIn({ playing: 'failed' })) return { text: 'The solver could not run. Ask again, or reload.' }
  if (isIn({ playing: 'hinted' }) && verdict)
    return { text: hintText(verdict), move: verdict.type === 'solved' ? verdict.moves.charAt(0) : undefined }
  const { hasYou } = read(boardOf(snapshot.context.level), positionOf(snapshot.context))
  return { text: hasYou ? '' : 'Nothing is YOU, but things are on the move. Wait, or undo.' }
}
