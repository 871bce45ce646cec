import type { Status, Track } from '../recorder/track.ts'

interface Tally {
  /** How many actors are in the item, at any depth, and how many of them have crashed. */
  size: number
  crashed: number
  /** Whether the actor on show is in the item. */
  hasShown: boolean
  children: Item[]
}

export interface Branch extends Tally {
  key: string
  track: Track
}

/** Siblings that are folded together: those of one logic, those that have ended, or those with no chart. */
export interface Group extends Tally {
  key: string
  reason: 'logic' | 'ended' | 'chartless'
  name: string
  running?: number
}

export type Item = Branch | Group

interface TreeOptions {
  /** This is undefined at a time of which an actor's log knows nothing. */
  statusOf: (track: Track) => Status | undefined
  shown?: Track
  /** Only the actors that match are in the tree, with their ancestors. */
  matches?: (track: Track) => boolean
}

/** It takes this many actors to make a group. */
const CROWD = 4

function tally(children: Item[]): Tally {
  const sum = { size: 0, crashed: 0, hasShown: false, children }
  for (const child of children) {
    sum.size += child.size
    sum.crashed += child.crashed
    sum.hasShown ||= child.hasShown
  }
  return sum
}

function groupBy<Key, Value>(values: readonly Value[], keyOf: (value: Value) => Key): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>()
  for (const value of values) {
    const key = keyOf(value)
    const members = groups.get(key)
    if (members) members.push(value)
    else groups.set(key, [value])
  }
  return groups
}

function groupSiblings(siblings: Branch[], parent: Track | undefined, { statusOf }: TreeOptions): Item[] {
  const groupOf = new Map<Branch, Group>()
  function fold(members: Branch[], reason: Group['reason'], name = ''): void {
    const statuses = members.map(({ track }) => statusOf(track))
    const running = statuses.includes(undefined)
      ? undefined
      : statuses.filter((status) => status === 'active').length
    const group = { ...tally(members), key: `${reason} ${name}`, reason, name, running }
    for (const member of members) groupOf.set(member, group)
  }
  const loose = (): Branch[] => siblings.filter((branch) => !groupOf.has(branch))

  for (const [name, members] of groupBy(siblings, ({ track }) => track.group))
    if (members.length >= CROWD) fold(members, 'logic', name)
  const chartless = loose().filter(({ track }) => track.kind !== 'machine')
  if (chartless.length >= CROWD) fold(chartless, 'chartless')
  const ended = loose().filter(({ track }) => ['done', 'stopped'].includes(statusOf(track) ?? ''))
  if (parent && statusOf(parent) === 'active' && tally(ended).size >= CROWD) fold(ended, 'ended')

  const items = [...new Set(siblings.map((branch) => groupOf.get(branch) ?? branch))]
  const isAside = (item: Item): boolean => 'reason' in item && item.reason !== 'logic'
  return [...items.filter((item) => !isAside(item)), ...items.filter(isAside)]
}

/** Hangs each actor under its nearest listed ancestor, and folds crowds into groups. */
export function buildTree(tracks: readonly Track[], options: TreeOptions): Item[] {
  const { statusOf, shown, matches } = options
  const listed = new Set(tracks)
  const listedAbove = ({ parent }: Track): Track | undefined =>
    !parent || listed.has(parent) ? parent : listedAbove(parent)
  const families = groupBy(tracks, listedAbove)

  function itemsUnder(parent?: Track): Item[] {
    const family = families.get(parent)
    if (!family) return []
    const branches: Branch[] = []
    for (const track of family) {
      const { size, crashed, hasShown, children } = tally(itemsUnder(track))
      if (matches && size === 0 && !matches(track)) continue
      branches.push({
        key: track.key,
        track,
        children,
        size: size + 1,
        crashed: crashed + Number(statusOf(track) === 'error'),
        hasShown: hasShown || track === shown,
      })
    }
    return groupSiblings(branches, parent, options)
  }
  return itemsUnder()
}

/** How many crashes a list shows beyond its limit. Its group, or its button for more, counts them all. */
const CRASHES_IN_SIGHT = 3

/** The first items of a list, and those beyond them that hold a crash or the actor on show. */
export function pickVisible(items: readonly Item[], limit: number): Item[] {
  let crashes = 0
  return items.filter(
    (item, index) => index < limit || item.hasShown || (item.crashed > 0 && ++crashes <= CRASHES_IN_SIGHT),
  )
}
