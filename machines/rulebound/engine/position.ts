import { thingFacing, thingKind, MOVES, getWord, type Board } from '../rules/things.ts'
import { SPARKLES, STEERED, VACANCY, WANDERS } from './lexicon.ts'
import { forEachSentence, readRules } from './reading.ts'
import { takeTurn, type Outcome } from './turn.ts'
import { NONE, World } from './world.ts'

/** The whole state of a level. It never changes. */
export interface Position {
  things: Uint32Array
  /** For each thing, a number that it keeps for as long as it lasts. */
  ids: Uint32Array
  nextId: number
  outcome: Outcome
}

const worlds = new WeakMap<Board, World>()

function worldAt(board: Board, { things }: Position): World {
  const world = worlds.get(board) ?? new World(board)
  worlds.set(board, world)
  world.load(things)
  return world
}

export const startPosition = ({ things }: Board): Position => ({
  things: Uint32Array.from(things),
  ids: Uint32Array.from(things.keys()),
  nextId: things.length,
  outcome: 'open',
})

export const isSame = (a: Position, b: Position): boolean =>
  a.outcome === b.outcome &&
  a.things.length === b.things.length &&
  a.things.every((thing, index) => thing === b.things[index])

/** The position after a move, which is one of `MOVES`. A finished level stays as it is. */
export function playMove(board: Board, position: Position, move: string): Position {
  if (position.outcome !== 'open') return position
  const world = worldAt(board, position)
  const outcome = takeTurn(world, MOVES.indexOf(move))
  let left = 0
  for (let thing = 0; thing < world.count; thing++) if (world.cell[thing] !== NONE) left++
  const things = new Uint32Array(left)
  world.save(things)
  let { ids, nextId } = position
  if (left !== ids.length || left !== world.count) {
    ids = new Uint32Array(left)
    for (let thing = 0, index = 0; thing < world.count; thing++)
      if (world.cell[thing] !== NONE) ids[index++] = position.ids[thing] ?? nextId++
  }
  return { things, ids, nextId, outcome }
}

/** What the words of a position say. */
export interface Reading {
  /** Each rule once, as the kinds of its three words. */
  rules: number[][]
  /** The places in `things` of the words that are part of a rule. */
  lit: Set<number>
  /** The kinds of object that are YOU. */
  steered: Set<number>
  /** The kinds of object that are BEST. */
  sparkling: Set<number>
  /** The kinds whose facing matters, because they are MOVE or because the map has turned them. */
  headed: Set<number>
  hasYou: boolean
}

export const formatRule = (rule: readonly number[]): string =>
  rule.map((kind) => getWord(kind).name).join(' ')

function computeReading(board: Board, position: Position): Reading {
  const world = worldAt(board, position)
  readRules(world)
  const rules = new Map<number, number[]>()
  const lit = new Set<number>()
  forEachSentence(world, ({ kind }, subject, verb, complement) => {
    lit.add(subject).add(verb).add(complement)
    const key = (kind[subject]! << 8) | kind[complement]!
    if (!rules.has(key)) rules.set(key, [kind[subject]!, kind[verb]!, kind[complement]!])
  })
  const present = new Set(Array.from(position.things, thingKind))
  if (world.inside.some((cell) => world.first[cell] === NONE)) present.add(VACANCY)
  const having = (property: number): Set<number> =>
    new Set([...present].filter((kind) => world.properties[kind]! & property))
  const steered = having(STEERED)
  return {
    rules: [...rules].sort(([a], [b]) => a - b).map(([, rule]) => rule),
    lit,
    steered,
    sparkling: having(SPARKLES),
    headed: new Set([...having(WANDERS), ...board.things.filter(thingFacing).map(thingKind)]),
    hasYou: steered.size > 0,
  }
}

const readings = new WeakMap<Position, Reading>()

/** The chart, the sounds and both views all ask about each position, so it is read once. */
export function readPosition(board: Board, position: Position): Reading {
  const reading = readings.get(position) ?? computeReading(board, position)
  readings.set(position, reading)
  return reading
}

/** Plays moves until they run out or the level ends, and says how many were played. */
export function replay(board: Board, moves: string): { position: Position; played: number } {
  let position = startPosition(board)
  let played = 0
  while (played < moves.length && position.outcome === 'open')
    position = playMove(board, position, moves[played++]!)
  return { position, played }
}
