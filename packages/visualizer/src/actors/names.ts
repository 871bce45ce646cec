import type { Identity } from '../recorder/track.ts'
import type { ActorNode } from './useActors.ts'

export type NameOf = (actor: Identity) => string

/** An id such as `x:3` is the actor's alone, and is how a context shows it. Other ids may be used again. */
const tag = ({ id, key }: Identity): string => (/^x:\d+$/.test(id) ? id : `#${key}`)

/** Names actors so that no two read alike. Of those that share a title, only one that runs alone goes without a number. */
export function nameActors(nodes: readonly ActorNode[]): NameOf {
  const byKey = new Map<string, ActorNode>()
  const counts = new Map<string, { all: number; running: number }>()
  for (const node of nodes) {
    byKey.set(node.track.key, node)
    const count = counts.get(node.title) ?? { all: 0, running: 0 }
    count.all++
    if (node.snapshot.status === 'active') count.running++
    counts.set(node.title, count)
  }
  return (actor) => {
    const node = byKey.get(actor.key)
    if (!node) return `${actor.name} ${tag(actor)}`
    const count = counts.get(node.title)
    const isPlain = count?.all === 1 || (count?.running === 1 && node.snapshot.status === 'active')
    return isPlain ? node.title : `${node.title} ${tag(actor)}`
  }
}
