import type { Size } from '../layout/rows.ts'

/**
 * How the panel is arranged. `wide` has the actors at the side, `medium` has them in the header, `tall` stacks
 * everything as in a dock, and `small` is one column that scrolls.
 */
export type PanelLayout = 'wide' | 'medium' | 'tall' | 'small'

export function chooseLayout({ width, height }: Size, isAlone = false): PanelLayout {
  // With no tree there is room to keep the controls beside the chart.
  if (isAlone) return width < 620 ? 'small' : 'medium'
  if (width < 460 || height < 420) return 'small'
  if (width < 680) return height < 560 ? 'small' : 'tall'
  if (width < 860 && height >= 760) return 'tall'
  return width < 1200 ? 'medium' : 'wide'
}
