import type { LayOut, Layout, View } from '../chart/layoutSource.ts'
import type { ChartState } from '../chart/model.ts'
import type { Size } from '../layout/rows.ts'

export type RoomShape = View['shape'] | 'square'

export function shapeOf({ width, height }: Size): RoomShape {
  if (width < Math.max(480, 0.8 * height)) return 'tall'
  return width < 1.2 * height ? 'square' : 'wide'
}

const longestSide = ({ states: [[, , width, height] = [0, 0, 0, 0]] }: Layout): number =>
  Math.max(width, height)

/** Layouts are wide or tall. A square room takes whichever of the two it can show more of. */
export async function layOutFor(
  shape: RoomShape,
  layOut: LayOut,
  chart: ChartState,
  view: Omit<View, 'shape'>,
): Promise<Layout> {
  if (shape !== 'square') return layOut(chart, { ...view, shape })
  const wide = await layOut(chart, { ...view, shape: 'wide' })
  const tall = await layOut(chart, { ...view, shape: 'tall' })
  return longestSide(tall) < longestSide(wide) ? tall : wide
}
