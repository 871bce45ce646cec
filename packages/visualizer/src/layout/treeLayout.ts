import type { Layout, View } from '../chart/layoutSource.ts'
import { HEAD, LABEL_LANE, STATE_LANE, type Block, type Sheet } from './blocks.ts'
import { forestIn, treeOf, waysIn, type Ways } from './forest.ts'
import {
  DOT_SIZE,
  isFromAnywhere,
  sizeOfLabel,
  sizeOfTarget,
  startId,
  type Arrow,
  type Graph,
  type Node,
} from './graph.ts'
import { ROOMS } from './regions.ts'
import { PADDING, sizeOfHeader, type Size } from './rows.ts'
import { runOf, type FrameOf } from './runs.ts'
import { pack, type Gaps, type Packing } from './shelves.ts'

const GAPS: Gaps = { beside: 24, under: 14, betweenShelves: 18 }
const MARGIN = PADDING + 4
/** The widths that are tried for a state's insides, as multiples of the width that would hold them with no room wasted. */
const STRETCHES = [0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.35, 1.5, 1.7, 2, 2.4]

/** Puts a mark before a block, with an arrow from the one to the other. The mark is an initial dot or a label. */
function withLead(id: string, mark: Size, block: Block): Block {
  const top = STATE_LANE - Math.min(mark.height / 2, STATE_LANE)
  const tip = mark.width + HEAD
  return {
    width: tip + block.width,
    height: Math.max(block.height, top + mark.height),
    place(sheet, x, y) {
      const lane = y + STATE_LANE
      sheet.routes[id] = {
        points: [
          [x + mark.width, lane],
          [x + tip, lane],
        ],
        label: [x, y + top, mark.width, mark.height],
      }
      block.place(sheet, x + tip, y)
    },
  }
}

/** An arrow from "any state" that ends at its target's name. */
function anyStateStub(arrow: Arrow): Block {
  const { width, height } = sizeOfTarget(arrow)
  const top = STATE_LANE - LABEL_LANE
  return withLead(arrow.id, sizeOfLabel(arrow), {
    width,
    height: top + height,
    place({ routes }, x, y) {
      const route = routes[arrow.id]
      if (route) route.target = [x, y + top, width, height]
    },
  })
}

/** Returns a function that arranges the insides of a state within a width. */
function arranger(node: Node, ways: Ways, frameOf: FrameOf): (limit: number) => Packing<Block> {
  const trees = forestIn(node, ways)
  const isInitial = ({ state }: Node): boolean => state.path === node.state.initial
  const fromAnywhere = ways.outOf(node).filter(isFromAnywhere)
  const roots = new Set(trees.map((tree) => tree.node).filter((root) => !isInitial(root)))
  const leads = new Map(fromAnywhere.map((arrow) => [arrow.to, arrow]))
  const stubs = fromAnywhere.filter(({ to }) => !roots.has(to)).map(anyStateStub)

  return (limit) => {
    const blocks = trees.map((tree) => {
      const led = (id: string, mark: Size): Block =>
        withLead(id, mark, runOf(tree, limit - mark.width - HEAD, frameOf))
      if (isInitial(tree.node)) return led(startId(node), { width: DOT_SIZE, height: DOT_SIZE })
      const lead = leads.get(tree.node)
      return lead ? led(lead.id, sizeOfLabel(lead)) : runOf(tree, limit, frameOf)
    })
    return pack([...blocks, ...stubs], limit, GAPS)
  }
}

/** The arrangement that reads largest in a room. One that fits a room's width as it is, is not wrapped. */
function bestArrangement(arrange: (limit: number) => Packing<Block>, room: Size): Packing<Block> {
  const excess = ({ width, height }: Size): number => Math.max(width / room.width, height / room.height)
  const narrow = arrange(room.width)
  if (excess(narrow) <= 1) return narrow
  const ideal = Math.sqrt((narrow.width * narrow.height * room.width) / room.height)
  // Of two that read about as large, the one that wastes less room leaves more for its neighbours.
  const cost = (size: Size): number => excess(size) * (size.width * size.height) ** 0.25
  return STRETCHES.map((stretch) => arrange(Math.round(ideal * stretch))).reduce(
    (best, next) => (cost(next) < cost(best) ? next : best),
    narrow,
  )
}

/**
 * Lays out a chart of any size, in a time that grows with it about evenly. The children of each state are drawn as trees
 * whose rows wrap. No two lines cross, because an arrow that is not part of a tree is a stub that names its target.
 */
export function layOutAsTrees(graph: Graph, shape: View['shape']): Layout {
  const ways = waysIn(graph)
  const frames = new Map<Node, Block>()

  function frameOf(node: Node): Block {
    const frame = frames.get(node) ?? makeFrame(node)
    frames.set(node, frame)
    return frame
  }

  function makeFrame(node: Node): Block {
    const header = sizeOfHeader(node.state, node.rows)
    if (node.children.length === 0) return { ...header, place: () => undefined }
    const { width, height, spots } = bestArrangement(arranger(node, ways, frameOf), ROOMS[shape])
    const top = header.height + 4
    return {
      width: Math.max(header.width, width + 2 * MARGIN),
      height: top + height + MARGIN,
      place(sheet, left, y) {
        for (const spot of spots) spot.item.place(sheet, left + MARGIN + spot.x, y + top + spot.y)
      },
    }
  }

  // Measuring the innermost states first keeps the stack shallow.
  for (const node of graph.nodes.toReversed()) frameOf(node)
  const sheet: Sheet = { boxes: new Map(), routes: {} }
  runOf(treeOf(graph.root, [], ways), Infinity, frameOf).place(sheet, 0, 0)
  return { states: graph.nodes.map((node) => sheet.boxes.get(node) ?? [0, 0, 0, 0]), routes: sheet.routes }
}
