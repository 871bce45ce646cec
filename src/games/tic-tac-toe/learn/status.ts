import { placeName } from '../text/describe/game.ts'
import { t } from '../text/learn.ts'
import { t as lessons } from '../text/lessons.ts'
import { t as game } from '../text/table.ts'
import { playOut } from '#machines/tic-tac-toe/learn/answers.ts'
import type { LearnSnapshot } from '#machines/tic-tac-toe/learn/machine.ts'
import { findLessonAfter } from '#machines/tic-tac-toe/learn/progress.ts'
import { isUnaided, type LearnContext } from '#machines/tic-tac-toe/learn/setup.ts'
import { classic } from '#machines/tic-tac-toe/rules/boards.ts'
import { AGAIN } from '#ui/icons.ts'
import { TICK } from '../friend/icons.ts'
import type { Status } from '../puzzle/status.ts'
import { DEFENDERS } from './cast.ts'
import { EXCLAMATION, EYE, FINGER } from './icons.ts'

/** A child who cannot read goes by the sign before the words. */
export interface LessonStatus extends Status {
  sign: keyof typeof SIGNS
}

export const SIGNS = { watch: EYE, play: FINGER, wrong: EXCLAMATION, again: AGAIN, right: TICK }

const place = (square = 0): string => placeName(classic, square)
const defenderName = ({ lesson }: LearnContext): string => game(`character.${DEFENDERS[lesson]}`)

/** Why the last wrong move was wrong. */
function describeMistake(context: LearnContext): string {
  const { moves, wrong } = context.attempt
  const line = playOut(moves, wrong.at(-1) ?? 0)
  const values = { name: defenderName(context), place: place(line[1]) }
  if (!classic.after([...moves, ...line]).outcome?.line.length) return t('why.winGone', values)
  return t(line.length === 2 ? 'why.loses' : 'why.forked', values)
}

function presentTurn(context: LearnContext): LessonStatus {
  const { lesson, attempt, hint } = context
  const turn = { sign: 'play', headline: t('headline.yourTurn'), expression: 'smiling' } as const
  if (hint !== null) return { ...turn, detail: t('hint', { place: place(hint) }) }
  if (attempt.wrong.length === 0) return { ...turn, detail: t(`task.${lesson}`) }
  return { ...turn, headline: t('headline.again'), detail: describeMistake(context) }
}

function presentSolved(snapshot: LearnSnapshot): LessonStatus {
  const { context } = snapshot
  const solved = { sign: 'right', expression: 'sulking' } as const
  if (snapshot.hasTag('over')) {
    const next = findLessonAfter(context.progress, context.lesson)
    const detail = next ? t('next', { lesson: lessons(`name.${next}`) }) : t('allLearnt')
    return { ...solved, headline: t('headline.learnt'), detail }
  }
  const headline = t(context.lesson === 'volt' ? 'headline.held' : 'headline.right')
  if (isUnaided(context)) return { ...solved, headline, detail: t('star') }
  return { ...solved, sign: 'again', headline, detail: t('onceMore') }
}

export function presentStatus(snapshot: LearnSnapshot): LessonStatus {
  const { context } = snapshot
  const isIn = (lesson: 'showing' | 'yourTurn' | 'refuted' | 'solved'): boolean =>
    snapshot.matches({ open: { lesson } })
  const watch = { sign: 'watch', headline: t('headline.watch'), expression: 'smiling' } as const
  if (isIn('showing')) return { ...watch, detail: t(`idea.${context.lesson}`) }
  if (isIn('yourTurn')) return presentTurn(context)
  if (isIn('solved')) return presentSolved(snapshot)
  if (isIn('refuted'))
    return {
      sign: 'wrong',
      headline: t('headline.wrong'),
      detail: describeMistake(context),
      expression: 'cheering',
    }
  const headline = t('headline.thinking', { name: defenderName(context) })
  return { sign: 'watch', headline, detail: '', expression: 'thinking' }
}

/** The position in words, for someone who cannot see the board. The opponent's latest move comes last. */
export function describePosition({ attempt: { moves, learner } }: LearnContext): string {
  const list = (isOwn: boolean): string =>
    moves
      .filter((_, ply) => (ply % 2 === learner) === isOwn)
      .map((square) => place(square))
      .join(', ')
  if (moves.length === 0) return t('position.empty')
  return t(moves.length === 1 ? 'position.opening' : 'position.both', {
    own: list(true),
    theirs: list(false),
  })
}
