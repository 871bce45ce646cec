import type { Layout } from './geometry.ts'
import type { Samples } from './offers.ts'

const layouts = import.meta.glob<Layout>(['../../machines/*/machine.ts', '!**/statistics/*'], {
  query: '?layout',
  import: 'default',
})
const samples = import.meta.glob<Samples>('../../machines/*/samples.ts', { import: 'default' })

export interface Sources {
  layout: Layout
  samples: Samples
}

/** What the build made for the machine in `machines/<id>/`. */
export async function loadSources(id: string): Promise<Sources> {
  const [layout, found = {}] = await Promise.all([
    layouts[`../../machines/${id}/machine.ts`]?.(),
    samples[`../../machines/${id}/samples.ts`]?.(),
  ])
  if (!layout) throw new Error(`There is no machines/${id}/machine.ts to draw.`)
  return { layout, samples: found }
}
