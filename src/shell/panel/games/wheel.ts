import type { PanelGuide } from '../guide.ts'

export default { moves: ['SPIN'], samples: {} } satisfies PanelGuide
