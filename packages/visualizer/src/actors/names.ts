import type { Identity } from '../recorder/track.ts'
import type { ActorNode } from './useActors.ts'

export type NameOf = (actor: Identity) => string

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
  return ({ key, name }) => {
    const node = byKey.get(key)
    if (!node) return `${name} #${key}`
    const count = counts.get(node.title)
    const isPlain = count?.all === 1 || (count?.running === 1 && node.snapshot.status === 'active')
    return isPlain ? node.title : `${node.title} #${key}`
  }
}
