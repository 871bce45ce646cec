import { deadlineIn, type Clock } from '#machines/core/clock.ts'
import { MOVES, type Board } from '../rules/things.ts'
import { explorer } from './explorer.ts'
import { playMove, startPosition } from './position.ts'
import { breadthFirst, createHasher, search, type SearchResult } from './search.ts'
import { World } from './world.ts'

export interface Problem {
  board: Board
  things: ArrayLike<number>
  /** Lines that may win from the level's start. Reaching any position on one is as good as a win. */
  known?: readonly string[]
  ms: number
  /** Roughly the most memory that a search may take. */
  bytes: number
}

/** The share of the time spent looking for a shortest win, before settling for any. */
const SHORTEST_SHARE = 0.2

/** Maps the hash of each position on a winning line to the moves that are left from there. */
function mapKnownWins(board: Board, lines: readonly string[]): Map<number, string> {
  const rests = new Map<number, string>()
  const world = new World(board)
  const hashWorld = createHasher(board)
  for (const line of lines) {
    const hashes = []
    let position = startPosition(board)
    while (position.outcome === 'open' && MOVES.includes(line[hashes.length] ?? '?')) {
      world.load(position.things)
      position = playMove(board, position, line[hashes.length]!)
      hashes.push(hashWorld(world))
    }
    if (position.outcome !== 'won') continue
    for (const [index, hash] of hashes.entries()) {
      if (hashes.length - index < (rests.get(hash)?.length ?? Infinity))
        rests.set(hash, line.slice(index, hashes.length))
    }
  }
  return rests
}

export function solve({ board, things, known = [], ms, bytes }: Problem, clock: Clock): SearchResult {
  const isTimeUp = deadlineIn(clock, ms)
  const early = { isTimeUp: deadlineIn(clock, ms * SHORTEST_SHARE), bytes }
  const rests = mapKnownWins(board, known)
  const verdict = search(board, things, breadthFirst(), early, rests)
  return verdict.type === 'unknown' ? search(board, things, explorer(), { isTimeUp, bytes }, rests) : verdict
}
