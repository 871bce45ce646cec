import type { Grid } from '#machines/tic-tac-toe/rules/grid.ts'
import { newSalt, type Effort, type Finding } from '../search.ts'
import { Board } from './board.ts'
import { Evaluation } from './evaluation.ts'
import { Geometry } from './geometry.ts'
import { buildModel } from './model.ts'
import { FiveSearch } from './search.ts'
import { FIVE_WEIGHTS } from './weights.ts'

/** The engine for five in a row on one size of board. It remembers what it has found for as long as a game goes on. */
export class FiveEngine {
  private readonly board: Board
  private readonly evaluation: Evaluation
  private salt = newSalt()

  constructor(
    readonly grid: Grid,
    private readonly model = buildModel(FIVE_WEIGHTS),
  ) {
    this.board = new Board(new Geometry(grid))
    this.evaluation = new Evaluation(this.board, model)
  }

  /** The game must not be over. */
  search(moves: readonly number[], effort: Effort): Finding {
    const { board } = this
    const goesOn = moves.length > board.stones && board.sharedWith(moves) === board.stones
    if (!goesOn) this.salt = newSalt()
    board.show(moves)
    return new FiveSearch(board, this.model, this.evaluation, effort, this.salt).run()
  }
}

let engine: FiveEngine | undefined

/** Searches with one engine, which is built when it is first needed and kept until the board changes. */
export function searchFive(grid: Grid, moves: readonly number[], effort: Effort): Finding {
  if (engine?.grid !== grid) engine = new FiveEngine(grid)
  return engine.search(moves, effort)
}
