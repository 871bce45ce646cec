import type { Random } from '#machines/core/random.ts'
import { winChance, type Finding } from '#machines/tic-tac-toe/opponent/search.ts'
import type { Rules } from '#machines/tic-tac-toe/rules/types.ts'
import { Adam } from './adam.ts'

export interface Example {
  moves: number[]
  /** For the side to move: half what the search expected, and half how the game ended. */
  target: number
}

/** The positions of games that an engine plays against itself, each from its own opening. */
export function* selfPlay(
  rules: Rules,
  games: number,
  opening: () => number[],
  search: (moves: number[]) => Finding,
): Generator<Example> {
  for (let game = 0; game < games; game++) {
    const moves = opening()
    const expected = new Map<number, number>()
    let outcome = rules.after(moves).outcome
    for (; !outcome; outcome = rules.after(moves).outcome) {
      const { square, score } = search(moves)
      expected.set(moves.length, winChance(score))
      moves.push(square)
    }
    for (const [ply, chance] of expected) {
      const result = outcome.winner === null ? 0.5 : Number(outcome.winner === ply % 2)
      yield { moves: moves.slice(0, ply), target: (chance + result) / 2 }
    }
  }
}

/** Adam, with a step that shrinks to nothing. Changes `weights` in place. */
export function descend(weights: number[], steps: number, rate: number, gradient: () => number[]): void {
  const adam = new Adam(weights, 0.99, 1e-9)
  for (let step = 1; step <= steps; step++) adam.step(gradient(), rate * (1 - step / steps))
}

export const sample = <T>(items: T[], count: number, random: Random): T[] =>
  Array.from({ length: count }, () => items[Math.floor(random() * items.length)]!)
