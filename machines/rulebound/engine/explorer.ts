import { mix } from '#machines/core/random.ts'
import { KINDS } from '../rules/things.ts'
import { NOUNS, STEERED, WANDERS } from './lexicon.ts'
import type { Frontier } from './search.ts'
import { NONE, type World } from './world.ts'

/** The positions that share their rules and their numbers of each thing. */
interface Group {
  /** A queue of nodes for each rank. The lowest rank is the most novel, and goes first. */
  ranks: ({ nodes: number[]; head: number } | undefined)[]
  waiting: number
}

const SALT = Int32Array.from({ length: KINDS }, (_, kind) => mix(kind + 1))
const SIGHTINGS = 1 << 22
const WORST_RANK = 60

function groupKey({ properties, becomes, count, cell, kind }: World): number {
  let key = 0
  for (const noun of NOUNS) key = mix(key + properties[noun]! * 31 + becomes[noun]! * 7919 + 1)
  for (let thing = 0; thing < count; thing++) if (cell[thing] !== NONE) key = (key + SALT[kind[thing]!]!) | 0
  return key
}

function findYou(world: World): number {
  for (let thing = 0; thing < world.count; thing++)
    if (world.cell[thing] !== NONE && world.getProperties(thing) & STEERED) return world.cell[thing]!
  return NONE
}

/**
 * A frontier for long solutions. Making or breaking a rule, or sinking something, opens a group, and the groups take
 * turns, so that a rare discovery gets as much attention as all the aimless pushing before it. Within a group,
 * positions go first that have something in a cell where it has seldom been while YOU stood where it stands.
 */
export function explorer(): Frontier {
  const groups = new Map<number, Group>()
  const sightings = new Uint8Array(SIGHTINGS)
  const turns: Group[] = []
  let turn = 0

  return {
    push(node, world) {
      const key = groupKey(world)
      let group = groups.get(key)
      if (!group) groups.set(key, (group = { ranks: [], waiting: 0 }))
      const you = findYou(world)
      // Nothing can change in this position any more, so it is a dead end.
      if (you === NONE && !(world.givenProperties & WANDERS) && !world.hasTransforms && !world.namesVacancy)
        return
      const base = mix(key + you)
      let rank = WORST_RANK
      for (let thing = 0; thing < world.count; thing++) {
        if (world.cell[thing] === NONE) continue
        const slot = (base + SALT[world.kind[thing]!]! + world.cell[thing]!) & (SIGHTINGS - 1)
        rank = Math.min(rank, sightings[slot]!)
        if (sightings[slot]! < WORST_RANK) sightings[slot]!++
      }
      ;(group.ranks[rank] ??= { nodes: [], head: 0 }).nodes.push(node)
      if (group.waiting++ === 0) turns.push(group)
    },
    pop() {
      if (turns.length === 0) return undefined
      turn = (turn + 1) % turns.length
      const group = turns[turn]!
      if (--group.waiting === 0) {
        turns[turn] = turns.at(-1)!
        turns.pop()
      }
      const queue = group.ranks.find((each) => each && each.head < each.nodes.length)!
      return queue.nodes[queue.head++]
    },
  }
}
