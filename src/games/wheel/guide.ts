import { t as shell } from '#locales/shell.ts'
import { FROM_STORAGE, type Guide, type Guides } from '#guides/guide.ts'
import { tickFields } from '#guides/ticks.ts'

const wheel: Guide = {
  title: () => shell('games.wheel.title'),
  moves: ['SPIN', 'TICK'],
  internal: FROM_STORAGE,
  payloads: { TICK: tickFields },
}

export default { wheel } satisfies Guides
