import type { CDPSession } from '@playwright/test'

/** In kilobytes. Code is apart because it grows for a while as V8 optimises, which is no leak. */
export interface Heap {
  data: number
  code: number
}

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } }
  nodes: number[]
}

/** Sums a heap snapshot's JavaScript objects, closures, arrays and strings. */
export async function weighHeap(session: CDPSession): Promise<Heap> {
  let text = ''
  const collect = ({ chunk }: { chunk: string }): void => void (text += chunk)
  session.on('HeapProfiler.addHeapSnapshotChunk', collect)
  await session.send('HeapProfiler.takeHeapSnapshot')
  session.off('HeapProfiler.addHeapSnapshotChunk', collect)

  const { snapshot, nodes } = JSON.parse(text) as Snapshot
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta
  const heap = { data: 0, code: 0 }
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[nodes[node + fields.indexOf('type')] ?? 0]
    if (type !== 'native')
      heap[type === 'code' ? 'code' : 'data'] += (nodes[node + fields.indexOf('self_size')] ?? 0) / 1000
  }
  return heap
}
