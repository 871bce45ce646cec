import type { Box, Point, Route } from '../chart/layoutSource.ts'
import { sizeOfLabel, sizeOfTarget, type Arrow, type Node } from './graph.ts'
import { TITLE_HEIGHT, type Size } from './rows.ts'
import { pack, stack, type Gaps } from './shelves.ts'

/** Where blocks write down the places that they are given. */
export interface Sheet {
  boxes: Map<Node, Box>
  routes: Record<string, Route>
}

/** A piece of a drawing that knows its size before it knows its place. */
export interface Block extends Size {
  place: (sheet: Sheet, x: number, y: number) => void
}

/** A block that begins with an arrow's label. The arrow's line comes to it from above, through the points given. */
export interface Twig extends Size {
  place: (sheet: Sheet, x: number, y: number, through: Point[]) => void
}

/** How far under a state's top a line meets it, which is level with its name. */
export const STATE_LANE = TITLE_HEIGHT / 2
/** How far under a label's top its line runs, which is level with its first row. */
export const LABEL_LANE = 10
/** The length of line before a label, and after it, where the head is. */
export const [TAIL, HEAD] = [12, 18]

export const labelAt = (arrow: Arrow, x: number, lane: number): Box => {
  const { width, height } = sizeOfLabel(arrow)
  return [x, lane - LABEL_LANE, width, height]
}

/** An arrow that ends at its target's name. */
export function stubTwig(arrow: Arrow): Twig {
  const label = sizeOfLabel(arrow)
  const name = sizeOfTarget(arrow)
  const tip = TAIL + label.width + HEAD
  return {
    width: tip + name.width,
    height: label.height,
    place({ routes }, x, y, through) {
      const lane = y + LABEL_LANE
      routes[arrow.id] = {
        points: [...through, [x, lane], [x + tip, lane]],
        label: labelAt(arrow, x + TAIL, lane),
        target: [x + tip, y, name.width, name.height],
      }
    },
  }
}

/** An arrow that ends at the first state of a block. */
export function branchTwig(arrow: Arrow, block: Block): Twig {
  const label = sizeOfLabel(arrow)
  const tip = TAIL + label.width + HEAD
  return {
    width: tip + block.width,
    height: Math.max(block.height, STATE_LANE - LABEL_LANE + label.height) + 6,
    place(sheet, x, y, through) {
      const lane = y + STATE_LANE
      sheet.routes[arrow.id] = {
        points: [...through, [x, lane], [x + tip, lane]],
        label: labelAt(arrow, x + TAIL, lane),
      }
      block.place(sheet, x + tip, y)
    },
  }
}

const GAPS: Gaps = { beside: 24, under: 6, betweenShelves: 22 }
/** Twigs stay in one column up to this height. */
const TALLEST_COLUMN = 320
/** How far above a shelf the line runs that leads to its columns. */
const RAIL = 10

/** Twigs on one stem, which runs down their left side from a point above them. */
export function fanOf(twigs: Twig[], limit: number): Twig {
  const column = stack(twigs, GAPS)
  const { width, height, spots } = column.height <= TALLEST_COLUMN ? column : pack(twigs, limit, GAPS)
  const top = spots.some(({ x, shelfTop }) => x > 0 && shelfTop === 0) ? RAIL + 4 : 0
  return {
    width,
    height: top + height,
    place(sheet, left, y, through) {
      for (const spot of spots) {
        const rail = y + top + spot.shelfTop - RAIL
        const alongRail = [left, left + spot.x].map((x): Point => [x, rail])
        spot.item.place(
          sheet,
          left + spot.x,
          y + top + spot.y,
          spot.x > 0 ? [...through, ...alongRail] : through,
        )
      }
    },
  }
}
