import { BLOCKS, HAS_EFFECT, PUSHABLE, SLIPPERY, STEERED, WANDERS } from './lexicon.ts'
import { NONE, type World } from './world.ts'

const isPushable = (world: World, thing: number): boolean =>
  (world.getProperties(thing) & PUSHABLE) !== 0 && world.movedIn[thing] !== world.round

/** Steps a thing with all that it pushes, or moves nothing. What has moved in this round is not pushed again. */
function tryStep(world: World, mover: number, facing: number): boolean {
  const { first, next, beside } = world
  const start = world.cell[mover]!
  let end = start
  for (let isPushing = true; isPushing;) {
    end = beside[4 * end + facing]!
    if (end === NONE) return false
    isPushing = false
    for (let thing = first[end]!; thing !== NONE; thing = next[thing]!) {
      const properties = world.getProperties(thing)
      if (properties & BLOCKS && !(properties & PUSHABLE)) return false
      if (isPushable(world, thing)) isPushing = true
    }
  }
  const back = facing ^ 2
  for (let cell = beside[4 * end + back]!; cell !== start; cell = beside[4 * cell + back]!) {
    for (let thing = first[cell]!, following; thing !== NONE; thing = following) {
      following = next[thing]!
      if (isPushable(world, thing)) world.move(thing, facing)
    }
  }
  world.move(mover, facing)
  return true
}

function having(world: World, properties: number): number[] {
  const things = []
  for (let thing = 0; thing < world.count; thing++)
    if (world.getProperties(thing) & properties) things.push(thing)
  return things
}

/** Sorts things by direction. Among those that go the same way, the one in front comes first. */
function frontFirst(world: World, things: number[], facing?: number): number[] {
  if (things.length < 2) return things
  const rank = (thing: number): number => {
    const way = facing ?? world.facing[thing]!
    return way * 10_000 + (way < 2 ? -world.cell[thing]! : world.cell[thing]!)
  }
  return things.sort((a, b) => rank(a) - rank(b))
}

/** A thing slides if it is on something slippery, and nothing else in its cell has an effect. */
function isSliding(world: World, thing: number): boolean {
  let isOnSlip = false
  for (let other = world.first[world.cell[thing]!]!; other !== NONE; other = world.next[other]!) {
    if (other === thing) continue
    if (world.getProperties(other) & SLIPPERY) isOnSlip = true
    else if (world.getProperties(other) & HAS_EFFECT) return false
  }
  return isOnSlip
}

/** Whatever has moved after the round `since` slides on, a cell a round, until nothing is sliding. */
function slide(world: World, since: number): void {
  if (!(world.givenProperties & SLIPPERY)) return
  // The number of rounds is limited, because things could push one another round in a circle for ever.
  for (let left = world.width + world.height; left > 0; left--) {
    const sliders = []
    for (let thing = 0; thing < world.count; thing++)
      if (world.movedIn[thing]! > since && isSliding(world, thing)) sliders.push(thing)
    if (sliders.length === 0) return
    since = world.round++
    for (const thing of frontFirst(world, sliders))
      if (world.movedIn[thing] !== world.round) tryStep(world, thing, world.facing[thing]!)
  }
}

export function steer(world: World, facing: number): void {
  const since = world.round++
  for (const thing of frontFirst(world, having(world, STEERED), facing))
    if (world.movedIn[thing] !== world.round) tryStep(world, thing, facing)
  slide(world, since)
}

export function wander(world: World): void {
  if (!(world.givenProperties & WANDERS)) return
  const since = world.round
  for (const thing of frontFirst(world, having(world, WANDERS))) {
    world.round++
    if (!tryStep(world, thing, world.facing[thing]!)) tryStep(world, thing, (world.facing[thing]! ^= 2))
  }
  slide(world, since)
}
