import { t } from '../text/learn.ts'
import { BLANK, drawClue, drawThreats } from '#machines/tic-tac-toe/learn/drawings.ts'
import type { LearnSnapshot } from '#machines/tic-tac-toe/learn/machine.ts'
import { listScenes, type Scene } from '#machines/tic-tac-toe/learn/scenes.ts'
import { otherMark, type Mark } from '#machines/tic-tac-toe/players.ts'
import { listShownMoves } from '#machines/tic-tac-toe/puzzle/states.ts'
import type { Side } from '#machines/tic-tac-toe/rules/types.ts'
import type { BoardNotes, SquareNote } from '../board/position.ts'
import { LEARNER } from './cast.ts'

export const markOf = (side: Side, { learner }: Pick<Scene, 'learner'>): Mark =>
  side === learner ? LEARNER : otherMark(LEARNER)

/** What is on the board. A position that the player has not yet missed has nothing drawn on it. */
export function findScene(snapshot: LearnSnapshot): Scene {
  const { lesson, scene, attempt, hint } = snapshot.context
  const example = snapshot.matches({ open: { lesson: 'showing' } }) && listScenes(lesson)[scene]
  if (example) return example

  const { learner } = attempt
  const moves = listShownMoves(snapshot, attempt.moves)
  if (!snapshot.matches({ open: { lesson: 'yourTurn' } }))
    return { moves, learner, ...drawThreats(moves, learner) }
  const needsClue = attempt.wrong.length > 0 || hint !== null
  return { moves, learner, ...(needsClue ? drawClue(moves) : BLANK), pointed: hint ?? undefined }
}

/** The moves that are marked as wrong: the one being played out, or those already tried in this position. */
function listMistakes(snapshot: LearnSnapshot): readonly number[] {
  const { attempt, trial } = snapshot.context
  if (snapshot.matches({ open: { lesson: 'refuted' } })) return trial.slice(0, 1)
  return snapshot.matches({ open: { lesson: 'yourTurn' } }) ? attempt.wrong : []
}

export function toNotes(snapshot: LearnSnapshot, scene: Scene): BoardNotes {
  const squares: Record<number, SquareNote> = {}
  for (const square of scene.dangers)
    squares[square] = { title: t('note.danger'), reason: '', ghost: otherMark(LEARNER) }
  for (const square of listMistakes(snapshot))
    squares[square] = { ...squares[square], title: t('note.wrong'), reason: '', sign: 'mistake' }
  if (scene.pointed !== undefined)
    squares[scene.pointed] = { title: t('note.here'), reason: '', ghost: LEARNER }
  const lastOwn = scene.moves.findLast((_, ply) => ply % 2 === scene.learner)
  if (lastOwn !== undefined && snapshot.matches({ open: { lesson: 'solved' } }))
    squares[lastOwn] = { title: t('note.right'), reason: '', sign: 'star' }
  return { squares, lines: scene.lines.map((line) => ({ ...line, mark: markOf(line.side, scene) })) }
}
