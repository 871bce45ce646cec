import { pick, seededRandom } from '#machines/core/random.ts'
import type { Level } from '../players.ts'
import type { MoveRequest } from '../round.ts'
import { isSolved, rulesFor } from '../rules/boards.ts'
import type { Rules } from '../rules/types.ts'
import { searchFive } from './five/engine.ts'
import { EXACT_FROM, searchGrid } from './grid/search.ts'
import type { Effort, Finding } from './search.ts'
import { chooseOnSmallBoard } from './small.ts'
import { WIN } from './table.ts'
import { searchUltimate } from './ultimate/search.ts'

/** Only the top level is meant to use all its time; the others stop at a depth, on any computer. */
const EFFORTS: Record<'grid' | 'ultimate', Record<Level, Pick<Effort, 'depth' | 'blur'>>> = {
  grid: {
    easy: { depth: 1, blur: 900 },
    medium: { depth: 1, blur: 280 },
    hard: { depth: 2, blur: 25 },
    best: { depth: Infinity, blur: 4 },
  },
  ultimate: {
    easy: { depth: 1, blur: 400 },
    medium: { depth: 2, blur: 70 },
    hard: { depth: 5, blur: 15 },
    best: { depth: Infinity, blur: 2 },
  },
}

/** Searches with the strongest engine for this position. The last few moves on any grid are searched exactly. */
export function searchAsExpert(rules: Rules, moves: readonly number[], effort: Effort): Finding {
  if (rules.id === 'ultimate') return searchUltimate(moves, effort)
  const isEnding = rules.names.length - moves.length <= EXACT_FROM
  return (rules.length === 5 && !isEnding ? searchFive : searchGrid)(rules, moves, effort)
}

/** Searches a board that is too large to solve. The game must not be over. */
export function searchBoard({ board, moves, level, seed }: MoveRequest, isTimeUp: () => boolean): Finding {
  const effort = {
    ...EFFORTS[board === 'ultimate' ? board : 'grid'][level],
    random: seededRandom(seed),
    isTimeUp,
  }
  const search = level === 'best' || board === 'ultimate' ? searchAsExpert : searchGrid
  return search(rulesFor(board), moves, effort)
}

/** How often Easy plays beside its last move without looking, which is what lets a beginner win. */
const EASY_LAPSES = 0.35

export function chooseMove(request: MoveRequest, isTimeUp: () => boolean = () => false): number {
  const { moves, level, seed } = request
  const rules = rulesFor(request.board)
  const random = seededRandom(~seed)
  if (isSolved(rules)) return chooseOnSmallBoard(rules, moves, level, random)

  const { legal } = rules.after(moves)
  if (legal.length === 1) return pick(legal, random)
  const { square, score } = searchBoard(request, isTimeUp)
  const own = moves.at(-2)
  if (level !== 'easy' || own === undefined || score === WIN - 1 || random() >= EASY_LAPSES) return square
  const distance = (to: number): number =>
    Math.max(
      Math.abs((to % rules.width) - (own % rules.width)),
      Math.abs(Math.floor(to / rules.width) - Math.floor(own / rules.width)),
    )
  const nearest = Math.min(...legal.map(distance))
  return pick(
    legal.filter((to) => distance(to) === nearest),
    random,
  )
}
