import type { CDPSession } from '@playwright/test'

/** In kilobytes. Code is apart because it grows for a while as V8 optimises, which is no leak. */
export interface Heap {
  data: number
  code: number
}

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]]; edge_fields: string[] } }
  nodes: number[]
  edges: number[]
  strings: string[]
}

/** Sums a heap snapshot's JavaScript objects, closures, arrays and strings. */
export async function weighHeap(session: CDPSession): Promise<Heap> {
  let text = ''
  const collect = ({ chunk }: { chunk: string }): void => void (text += chunk)
  session.on('HeapProfiler.addHeapSnapshotChunk', collect)
  await session.send('HeapProfiler.takeHeapSnapshot')
  session.off('HeapProfiler.addHeapSnapshotChunk', collect)

  const { snapshot, nodes, edges, strings } = JSON.parse(text) as Snapshot
  const {
    node_fields: fields,
    node_types: [types],
    edge_fields: edgeFields,
  } = snapshot.meta
  const read = (node: number, field: string): number => nodes[node + fields.indexOf(field)] ?? 0

  // A weak collection's table doubles or not as collections happen to fall. What it holds is still counted.
  const weakTables = new Set<number | undefined>()
  for (let node = 0, edge = 0; node < nodes.length; node += fields.length) {
    const isWeak = /^Weak(Map|Set)$/.test(strings[read(node, 'name')] ?? '')
    for (let left = read(node, 'edge_count'); left > 0; left--, edge += edgeFields.length) {
      if (isWeak && strings[edges[edge + edgeFields.indexOf('name_or_index')] ?? 0] === 'table')
        weakTables.add(edges[edge + edgeFields.indexOf('to_node')])
    }
  }

  const heap = { data: 0, code: 0 }
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[read(node, 'type')]
    if (type !== 'native' && !weakTables.has(node))
      heap[type === 'code' ? 'code' : 'data'] += read(node, 'self_size') / 1000
  }
  return heap
}
