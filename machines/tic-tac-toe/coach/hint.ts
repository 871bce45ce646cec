import { searchBoard } from '../opponent/choose.ts'
import { PatternBoard } from '../opponent/grid/board.ts'
import { MAKES_FIVE, MAKES_OPEN_FOUR, THREAT } from '../opponent/grid/patterns.ts'
import { GRID_WEIGHTS } from '../opponent/grid/weights.ts'
import { merit, verdicts } from '../opponent/solver.ts'
import { isDecided, WIN } from '../opponent/table.ts'
import type { Question } from '../round.ts'
import { isSolved, rulesOf } from '../rules/boards.ts'
import { lineThrough, THREE } from '../rules/grid.ts'
import { otherSide, sideToMove, type Rules } from '../rules/types.ts'
import { boardOf, cellOf, squareAt } from '../rules/ultimate.ts'
import { placeName } from '../words.ts'
import type { Advice, Note, Notes } from './advice.ts'
import { reasonFor } from './reasons.ts'

function exactHint(rules: Rules, moves: readonly number[]): Advice {
  const all = verdicts(rules, moves)
  const notes: Notes = {}
  for (const verdict of all) {
    const [tone, word] =
      verdict.value > 0
        ? (['good', 'Win'] as const)
        : verdict.value < 0
          ? (['bad', 'Loss'] as const)
          : (['even', 'Tie'] as const)
    notes[verdict.square] = {
      tone,
      title: `${word} in ${verdict.plies}`,
      reason: reasonFor(rules, moves, verdict),
    }
  }
  const best = all.filter((verdict) => merit(verdict) === Math.max(...all.map(merit)))
  const [first] = best
  if (best.length === 1 && first) return { notes, summary: `Try ${placeName(rules, first.square)}.` }
  return {
    notes,
    summary: best.length === all.length ? 'All squares are equal.' : `${best.length} squares are best.`,
  }
}

const threat = (reason: string): Note => ({ tone: 'bad', title: 'Threat', reason })

function gridThreats(rules: Rules, moves: readonly number[]): Notes {
  const board = new PatternBoard(rules, GRID_WEIGHTS)
  for (const move of moves) board.place(move)
  const notes: Notes = {}
  for (const square of rules.after(moves).legal) {
    const kind = THREAT[board.codes[2 * square + 1 - board.side] ?? 0]
    if (kind === MAKES_FIVE) notes[square] = threat('they would complete a line here')
    else if (kind === MAKES_OPEN_FOUR) notes[square] = threat('they would make two threats at once here')
  }
  return notes
}

function ultimateThreats(rules: Rules, moves: readonly number[]): Notes {
  const them = otherSide(sideToMove(moves))
  const { squares, legal } = rules.after(moves)
  const notes: Notes = {}
  for (const square of legal) {
    const cells = Array.from({ length: 9 }, (_, cell) =>
      cell === cellOf(square) ? them : squares[squareAt(boardOf(square), cell)],
    )
    if (lineThrough(THREE, cells, cellOf(square))) notes[square] = threat('they would take this board here')
    const loses = rules
      .after([...moves, square])
      .legal.some((reply) => rules.after([...moves, square, reply]).outcome?.winner === them)
    if (loses)
      notes[square] = { tone: 'bad', title: 'Trap', reason: 'sends them where they can end the game' }
  }
  return notes
}

/** Exact for every square on 3 x 3. On a larger board, one suggestion and the immediate threats. */
export function hintFor(question: Question, isTimeUp: () => boolean): Advice {
  const rules = rulesOf(question.board)
  if (isSolved(rules)) return exactHint(rules, question.moves)

  const notes = (rules.id === 'ultimate' ? ultimateThreats : gridThreats)(rules, question.moves)
  const threats = Object.keys(notes).length
  const { square, score } = searchBoard({ ...question, level: 'best' }, isTimeUp)
  const reason =
    score === WIN - 1
      ? 'ends the game'
      : isDecided(score) && score > 0
        ? 'forces a line'
        : notes[square]?.title === 'Threat'
          ? 'blocks a threat'
          : 'looks strongest'
  notes[square] = { tone: 'good', title: 'Suggested', reason }
  const warning = threats === 0 ? '' : ` ${threats} threat${threats > 1 ? 's' : ''}!`
  return { notes, summary: `Try ${rules.id === 'ultimate' ? 'the star' : rules.names[square]}.${warning}` }
}
