import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { createMachine } from 'xstate'
import { layOut, scaleInPanel } from '#scripts/chart/layout.ts'
import { drawPicture, PICTURE } from '#scripts/chart/picture.ts'
import { readChart, shortLabel, listStates, listTransitions } from '#visualizer/chart.ts'
import { drawChart } from '#visualizer/drawing.ts'
import { arrowsOf, isWithin, TEXT_SIZE } from '#visualizer/geometry.ts'

/** Shapes that no chart of ours may have yet: arrows across levels, to a parent and to the state itself. */
const awkward = createMachine({
  id: 'awkward',
  initial: 'outer',
  states: {
    outer: {
      initial: 'a',
      states: {
        a: { on: { AGAIN: { target: 'a', reenter: true }, OUT: '#end' }, after: { 250: 'b' } },
        b: { on: { UP: '#awkward.outer', 'A<B': '#awkward.both.left.two' } },
      },
    },
    both: {
      type: 'parallel',
      states: { left: { initial: 'one', states: { one: { always: 'two' }, two: {} } }, right: {} },
    },
    end: { id: 'end', type: 'final' },
  },
})

const ours = Object.values(import.meta.glob('../../machines/*/machine.ts', { eager: true })).map((module) =>
  Object.values(module).find((value) => value.root),
)

const overlap = ([x, y, w, h], [x2, y2, w2, h2]) =>
  x + w > x2 + 1 && x2 + w2 > x + 1 && y + h > y2 + 1 && y2 + h2 > y + 1

function segmentsOf(points) {
  const boxes = []
  for (let i = 0; i + 3 < points.length; i += 2) {
    const [x, y, x2, y2] = points.slice(i, i + 4)
    boxes.push([Math.min(x, x2), Math.min(y, y2), Math.abs(x - x2), Math.abs(y - y2)])
  }
  return boxes
}

describe.each([...ours, awkward])('$id', (machine) => {
  const chart = readChart(machine)

  const laidOut = layOut(chart)

  test('is readable, with no label on another and no arrow through a state', async () => {
    const layout = await laidOut
    const faults = []
    const labels = Object.entries(layout.arrows).filter(([, { label }]) => label)
    for (const { id, source, target } of arrowsOf(chart)) {
      const { points, label } = layout.arrows[id]
      expect(points.length).toBeGreaterThanOrEqual(4)
      for (const [other, arrow] of labels) {
        if (other !== id && overlap(label, arrow.label))
          faults.push(`the label of ${id} is on that of ${other}`)
        if (other !== id && segmentsOf(points).some((segment) => overlap(segment, arrow.label)))
          faults.push(`${id} crosses the label of ${other}`)
      }
      for (const { path, children } of listStates(chart)) {
        if (children.length > 0 && (isWithin(source, path) || isWithin(target, path))) continue
        if ([label, ...segmentsOf(points)].some((box) => overlap(box, layout.states[path])))
          faults.push(`${id} is on ${path}`)
      }
    }
    expect(faults).toEqual([])
    expect(scaleInPanel(layout) * TEXT_SIZE).toBeGreaterThan(11)
  })

  test('has every state and transition drawn', async () => {
    const drawing = drawChart(chart, await laidOut)
    for (const { path } of listStates(chart).slice(1)) expect(drawing).toContain(`data-state-id="${path}"`)
    for (const { id } of listTransitions(chart)) expect(drawing).toContain(`data-transition="${id}"`)
    expect(drawing).not.toContain('A<B')
  })
})

test('delays and eventless transitions are labelled', () => {
  expect(listTransitions(readChart(awkward)).map(shortLabel)).toEqual(
    expect.arrayContaining(['after 0.25 s', 'always']),
  )
})

test('the README’s picture is up to date (npm run chart redraws it)', async () => {
  expect(readFileSync(PICTURE, 'utf8').replaceAll('\r', '')).toBe(await drawPicture())
})
