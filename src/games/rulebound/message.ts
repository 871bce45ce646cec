import { hintText, inMoves } from '#machines/rulebound/commentary.ts'
import { DRAFT_TEST_ID } from '#machines/rulebound/editor.ts'
import { readPosition } from '#machines/rulebound/engine/position.ts'
import { movesSinceRestart, currentPosition } from '#machines/rulebound/history.ts'
import type { Summary } from '#machines/rulebound/ledger.ts'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import type { RuleboundSnapshot } from '#machines/rulebound/machine.ts'
import { getBoard } from '#machines/rulebound/rules/level.ts'
import { MAX_THINGS } from '#machines/rulebound/rules/things.ts'
import { levelAfter } from '#machines/rulebound/session.ts'

export interface Message {
  text: string
  /** Once the level is won: what the way on is called. */
  next?: string
  /** The move that a hint suggests. */
  move?: string
}

function victory({ context }: RuleboundSnapshot, summary?: Summary): Message {
  const { id } = context.level
  const moves = movesSinceRestart(context).length
  const fewest = BUILT_IN_LEVELS.find((builtIn) => builtIn.id === id)?.solution.length
  const remark = !fewest ? '.' : moves <= fewest ? ', the fewest possible!' : `. It can be done in ${fewest}.`
  const isComplete =
    id === BUILT_IN_LEVELS.at(-1)?.id &&
    BUILT_IN_LEVELS.every((builtIn) => builtIn.id === id || summary?.wins.has(builtIn.id))
  return {
    text: `Won in ${inMoves(moves)}${remark}${isComplete ? ' That is every level: now make your own.' : ''}`,
    next: levelAfter(context.level, [...(summary?.kept.values() ?? [])])
      ? 'Next level'
      : id === DRAFT_TEST_ID
        ? 'Back to the editor'
        : 'Level map',
  }
}

/** What both views say about the state of play. */
export function messageOf(snapshot: RuleboundSnapshot, summary?: Summary): Message {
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
  const { hasYou } = readPosition(getBoard(snapshot.context.level), currentPosition(snapshot.context))
  return { text: hasYou ? '' : 'Nothing is YOU, but things are on the move. Wait, or undo.' }
}
