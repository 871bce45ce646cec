import type { Cue } from '#machines/core/game.ts'
import { formatRule, readPosition, type Position } from './engine/position.ts'
import type { Board } from './rules/things.ts'

/** The rules that a step made, and those that it broke, each written as its three words. */
export function findRuleChanges(
  board: Board,
  before: Position,
  after: Position,
): { made: string[]; broken: string[] } {
  const oldRules = readPosition(board, before).rules.map(formatRule)
  const newRules = readPosition(board, after).rules.map(formatRule)
  return {
    made: newRules.filter((rule) => !oldRules.includes(rule)),
    broken: oldRules.filter((rule) => !newRules.includes(rule)),
  }
}

/** Chooses a sound for the most important thing that a step did. An ordinary step is silent. */
export function chooseCue(board: Board, before: Position, after: Position): Cue | undefined {
  if (after.outcome === 'won') return 'win'
  const lostYou = readPosition(board, before).hasYou && !readPosition(board, after).hasYou
  if (after.outcome === 'crowded' || lostYou) return 'lose'
  const { made, broken } = findRuleChanges(board, before, after)
  if (made.length > 0) return 'pop'
  return broken.length > 0 || after.things.length < before.things.length ? 'cool' : undefined
}
