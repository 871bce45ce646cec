import { mix } from '#machines/core/random.ts'
import { thingKind, KINDS, MOVES, makeThing, WAIT, FIRST_WORD, type Board } from '../rules/things.ts'
import { PROPERTY_BIT, WANDERS } from './lexicon.ts'
import { HashSet, Tree } from './tree.ts'
import { takeTurn } from './turn.ts'
import { NONE, World } from './world.ts'

/** Decides which node is expanded next. */
export interface Frontier {
  /** Leaves positions out of the search, wins included. */
  admits?(world: World): boolean
  /** Adds a node. `world` holds that node's position during the call. */
  push(node: number, world: World): void
  pop(): number | undefined
}

export interface Limits {
  isTimeUp(): boolean
  bytes: number
}

/** `impossible`: every position that the frontier admits has been tried. */
export type SearchResult = { type: 'solved'; moves: string } | { type: 'impossible' | 'unknown' }

/** Hashes a board's positions to 52 bits, whatever the order of their things. Facing matters only to MOVE. */
export function createHasher(board: Board): (world: World) => number {
  const kinds = new Set(board.things.map(thingKind))
  const canWander = [...kinds].some((kind) => PROPERTY_BIT[kind]! & WANDERS)
  const facingMask = Uint8Array.from({ length: KINDS }, (_, kind) =>
    canWander && kinds.has(FIRST_WORD + kind) ? 3 : 0,
  )
  return ({ count, kind, cell, facing }) => {
    let low = 0
    let high = 0
    for (let thing = 0; thing < count; thing++) {
      if (cell[thing] === NONE) continue
      const mixed = mix(makeThing(kind[thing]!, cell[thing]!, facing[thing]! & facingMask[kind[thing]!]!) + 1)
      low = (low + mixed) | 0
      high = (high + Math.imul(mixed ^ (mixed >>> 15), mixed | 1)) | 0
    }
    return (high >>> 12) * 2 ** 32 + (low >>> 0)
  }
}

export function breadthFirst(admits?: (world: World) => boolean): Frontier {
  const queue: number[] = []
  let head = 0
  return { admits, push: (node) => void queue.push(node), pop: () => queue[head++] }
}

/** Looks for a win. `known` maps the hashes of some positions to moves that win from there. */
export function search(
  board: Board,
  things: ArrayLike<number>,
  frontier: Frontier,
  limits: Limits,
  known: ReadonlyMap<number, string> = new Map(),
): SearchResult {
  const world = new World(board)
  const hashWorld = createHasher(board)
  const tree = new Tree()
  const seen = new HashSet()
  const solved = (moves: number[], rest = ''): SearchResult => ({
    type: 'solved',
    moves: moves.map((move) => MOVES[move]).join('') + rest,
  })

  world.load(things)
  seen.add(hashWorld(world))
  const fromRoot = known.get(hashWorld(world))
  if (fromRoot) return solved([], fromRoot)
  tree.keep(tree.add(0, 0), world)

  for (let node: number | undefined = 0, work = 0; node !== undefined; node = frontier.pop()) {
    if (node > 0) {
      tree.restore(tree.parent[node]!, world)
      takeTurn(world, tree.move[node]!)
      tree.keep(node, world)
    }
    // After the first turn, waiting can change something only through a transform, EMPTY or MOVE.
    const canWait =
      node === 0 || world.hasTransforms || world.namesVacancy || (world.givenProperties & WANDERS) !== 0
    for (let move = 0; move < WAIT + Number(canWait); move++) {
      tree.restore(node, world)
      const outcome = takeTurn(world, move)
      if (frontier.admits?.(world) === false) continue
      if (outcome === 'won') return solved([...tree.lineTo(node), move])
      const hash = hashWorld(world)
      if (outcome === 'crowded' || !seen.add(hash)) continue
      const rest = known.size > 0 && known.get(hash)
      if (rest) return solved([...tree.lineTo(node), move], rest)
      frontier.push(tree.add(node, move), world)
    }
    work += world.count + 20
    if (work < 5000) continue
    work = 0
    if (limits.isTimeUp() || tree.bytes + seen.bytes > limits.bytes) return { type: 'unknown' }
  }
  return { type: 'impossible' }
}
