import { MAX_THINGS, WAIT, FIRST_WORD } from '../rules/things.ts'
import { EFFECTS, NOUN_BIT, NOUNS, VACANCY, type Effect } from './lexicon.ts'
import { steer, wander } from './movement.ts'
import { readRules } from './reading.ts'
import { NONE, type World } from './world.ts'

/** `crowded`: the transforms would have made more than `MAX_THINGS`, and the turn stopped short of them. */
export type Outcome = 'open' | 'won' | 'crowded'

/** What a kind turns into, or undefined if it stays as it is. */
function findSuccessors(world: World, kind: number): number[] | undefined {
  const nouns = kind < FIRST_WORD ? world.becomes[kind]! : 0
  if (nouns === 0 || nouns & NOUN_BIT[FIRST_WORD + kind]!) return undefined
  return NOUNS.filter((noun) => nouns & NOUN_BIT[FIRST_WORD + noun]! && noun !== VACANCY)
}

/** The things in a cell, not counting EMPTY. */
function countThings(world: World, cell: number): number {
  let crowd = 0
  for (let thing = world.first[cell]!; thing !== NONE; thing = world.next[thing]!)
    if (world.kind[thing] !== VACANCY) crowd++
  return crowd
}

function transform(world: World): boolean {
  const filling = findSuccessors(world, VACANCY) ?? []
  const vacant = filling.length > 0 ? world.inside.filter((cell) => countThings(world, cell) === 0) : []
  const changes: [thing: number, kinds: number[]][] = []
  let total = vacant.length * filling.length
  for (let thing = 0; thing < world.count; thing++) {
    if (world.kind[thing] === VACANCY) continue
    const kinds = findSuccessors(world, world.kind[thing]!)
    if (kinds) changes.push([thing, kinds])
    total += kinds?.length ?? 1
  }
  if (total > MAX_THINGS) return false

  for (const [thing, [kind, ...others]] of changes) {
    for (const other of others) world.add(other, world.cell[thing]!, world.facing[thing]!)
    if (kind === undefined) world.remove(thing)
    else world.kind[thing] = kind
  }
  for (const cell of vacant) for (const kind of filling) world.add(kind, cell, 0)
  return true
}

/** The things that an effect reaches. */
function reachedBy(world: World, { source, target }: Effect): number[] {
  const { first, next, cell } = world
  const reached = []
  for (let thing = 0; thing < world.count; thing++) {
    const at = cell[thing]!
    if (at === NONE || (target ? !(world.getProperties(thing) & target) : next[first[at]!] === NONE)) continue
    for (let other = first[at]!; other !== NONE; other = next[other]!) {
      if (!(world.getProperties(other) & source)) continue
      if (target || countThings(world, at) > Number(world.kind[other] !== VACANCY)) reached.push(thing)
      break
    }
  }
  return reached
}

function takeEffects(world: World): Outcome {
  let outcome: Outcome = 'open'
  for (const effect of EFFECTS) {
    if (!(world.givenProperties & effect.source)) continue
    for (const thing of reachedBy(world, effect)) {
      if (effect.wins) outcome = 'won'
      else world.remove(thing)
    }
  }
  return outcome
}

/** Plays one move on a world that has just been loaded. */
export function takeTurn(world: World, move: number): Outcome {
  readRules(world)
  // For the length of a turn, each vacant cell holds an EMPTY that obeys the rules like any other thing.
  const solid = world.count
  if (world.namesVacancy)
    for (const cell of world.inside) if (world.first[cell] === NONE) world.add(VACANCY, cell, 0)
  const withVacancies = world.count

  if (move !== WAIT) steer(world, move)
  wander(world)
  readRules(world)
  const outcome = world.hasTransforms && !transform(world) ? 'crowded' : takeEffects(world)

  for (let thing = solid; thing < withVacancies; thing++) world.remove(thing)
  readRules(world)
  return outcome
}
