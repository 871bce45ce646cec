// `crosshatch-visualizer/text` has every sentence of the panel, for those who translate it.
import { ENGLISH as loaded } from '../text/define.ts'

import.meta.glob(['../text/*.ts', '!../text/define.ts', '!../text/embed.ts', '!../text/simulator.ts'], {
  eager: true,
})

export const ENGLISH: Readonly<Record<string, string>> = loaded
