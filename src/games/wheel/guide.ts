import { FROM_STORAGE, type Guide, type Guides } from '#guides/guide.ts'
import { tickFields } from '#guides/ticks.ts'
import { t as card } from './text/card.ts'

const wheel: Guide = {
  title: () => card('title'),
  moves: ['SPIN', 'TICK'],
  internal: FROM_STORAGE,
  payloads: { TICK: tickFields },
}

export default { wheel } satisfies Guides
