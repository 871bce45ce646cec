import { refuseIfTooLarge } from '../chart/focus.ts'
import { chartToSvg, escape, tag, type Emphasis } from '../diagram/svg.ts'
import { layOutChart } from '../layout/layOutChart.ts'
import { textWidth } from '../layout/text.ts'
import { partKey } from '../source/definitions.ts'
import type { Change } from './compare.ts'
import type { MachineDiff } from './machines.ts'
import { mergeRevisions } from './merge.ts'
import { headingOf, linesOf, SIGNS } from './text.ts'

const EMPHASES: Record<Change, Emphasis> = {
  added: { ink: '#116329', paper: '#dafbe1' },
  removed: { ink: '#b3202c', paper: '#ffebe9', dashes: '6 4' },
  changed: { ink: '#7d4e00', paper: '#fff3c4' },
}
const INK = '#241d45'
const MARGIN = 16
const KEY_WIDTH = 112
/** Under a chart, changes beyond this many are only counted. */
const MOST_LINES = 30

/** A part of the picture, which is drawn from the origin. Blocks are stacked. */
interface Block {
  width: number
  height: number
  svg: string
}

const textBlock = (text: string, fill: string, size = 13, weight = 400): Block => ({
  width: textWidth(text, weight > 400 ? size * 1.15 : size),
  height: size + 7,
  svg: tag('text', { y: size, fill, 'font-size': size, 'font-weight': weight }, escape(text)),
})

const gap = (height: number): Block => ({ width: 0, height, svg: '' })

function keyBlock(): Block {
  const entries = Object.entries(EMPHASES).map(([change, { ink, paper, dashes }], index) => {
    const x = index * KEY_WIDTH + 1
    const border = { stroke: ink, 'stroke-width': 2.2, 'stroke-dasharray': dashes }
    return (
      tag('rect', { x, y: 1, width: 100, height: 26, rx: 9, fill: paper, ...border }) +
      tag(
        'text',
        { x: x + 50, y: 18.5, fill: ink, 'text-anchor': 'middle', 'font-size': 13 },
        `${SIGNS[change as Change]} ${change}`,
      )
    )
  })
  return { width: entries.length * KEY_WIDTH, height: 28, svg: entries.join('') }
}

async function chartBlock({ root }: MachineDiff): Promise<Block> {
  const { chart, changes } = mergeRevisions(root)
  refuseIfTooLarge(chart)
  const svg = await chartToSvg(chart, layOutChart, {
    emphasisOf(part) {
      const change = changes.get(partKey(part))
      return change && EMPHASES[change]
    },
  })
  const [, width, height] = / width="([\d.]+)" height="([\d.]+)"/.exec(svg) ?? []
  return { width: Number(width), height: Number(height), svg }
}

/** A chart shows a changed part as it is now, so the lines under it say what it was. */
async function machineBlocks(diff: MachineDiff): Promise<Block[]> {
  const lines = diff.change === 'changed' ? linesOf(diff) : []
  return [
    gap(24),
    textBlock(headingOf(diff).text, INK, 15, 600),
    gap(4),
    await chartBlock(diff),
    gap(8),
    ...lines.slice(0, MOST_LINES).map(({ change, text }) => textBlock(text, EMPHASES[change].ink)),
    ...(lines.length > MOST_LINES ? [textBlock(`and ${lines.length - MOST_LINES} more`, INK)] : []),
  ]
}

/** One SVG document with a key and every machine that differs. */
export async function diffToSvg(diffs: MachineDiff[], ref: string): Promise<string> {
  const title =
    diffs.length > 0
      ? `Changes to the machines since ${ref}`
      : `No change to the machines was found since ${ref}.`
  const blocks = [textBlock(title, INK, 17, 600), ...(diffs.length > 0 ? [gap(6), keyBlock()] : [])]
  for (const diff of diffs) blocks.push(...(await machineBlocks(diff)))

  let top = MARGIN
  const placed = blocks.map(({ height, svg }) => {
    const transform = `translate(${MARGIN} ${top})`
    top += height
    return svg && tag('g', { transform }, svg)
  })
  const size = { width: Math.max(...blocks.map(({ width }) => width)) + 2 * MARGIN, height: top + MARGIN }
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${size.width} ${size.height}`,
    ...size,
    role: 'img',
    'aria-label': title,
    'font-family': "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif",
  }
  return tag('svg', attributes, tag('rect', { ...size, fill: '#fff' }), ...placed)
}
