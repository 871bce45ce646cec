import type { Random } from '#machines/core/random.ts'
import { FiveEngine } from '#machines/tic-tac-toe/opponent/five/engine.ts'
import { isDecided } from '#machines/tic-tac-toe/opponent/table.ts'
import { effortOf, evenOpening, gomoku } from './openings.ts'

/** About 3,000 positions a move. Many quick games teach more than a few careful ones. */
const CLOCK_READINGS = 12
/** A game that lasts this long is counted as a tie. */
const LONGEST_GAME = 160
/** How often the second-best move is played, so that the networks also meet what follows a slip. */
const DETOURS = 0.05

export interface Game {
  moves: number[]
  /** Before each move after the opening: the search's score for the side to move, and the move that it chose. */
  scores: number[]
  best: number[]
  /** For the first side: 1, 0.5 or 0. */
  result: number
}

function playGame(engine: FiveEngine, random: Random): Game {
  const game: Game = { moves: evenOpening(engine, CLOCK_READINGS, random), scores: [], best: [], result: 0.5 }
  const { moves } = game
  while (moves.length < LONGEST_GAME && game.result === 0.5) {
    const { square, score } = engine.search(moves, effortOf(CLOCK_READINGS, random))
    game.scores.push(score)
    game.best.push(square)
    if (isDecided(score)) game.result = Number(score > 0 === (moves.length % 2 === 0))
    const detour =
      game.result === 0.5 && random() < DETOURS
        ? engine.search(moves, { ...effortOf(1, random), excluded: [square] })
        : undefined
    moves.push(detour && !isDecided(detour.score) ? detour.square : square)
  }
  return game
}

/** Games of the engine against itself, from even openings. */
export function* playGames(count: number, random: Random): Generator<Game> {
  const engine = new FiveEngine(gomoku)
  for (let game = 0; game < count; game++) yield playGame(engine, random)
}
