import { expect, test } from 'vitest'
import { createMachine } from 'xstate'
import { readChart } from '../../src/chart/model.ts'
import { foldedToFit } from '../../src/diagram/opening.ts'
import { graphOf } from '../../src/layout/graph.ts'
import { layOutAsTrees } from '../../src/layout/treeLayout.ts'
import { SHAPES } from '../../../../scripts/bench/shapes.ts'

const stage = { ...SHAPES.chain(12), id: undefined }
const chart = readChart(createMachine({ initial: 'a', states: { a: stage, b: stage, c: stage } }))

const layOut = async (folded) => layOutAsTrees(graphOf(chart, { folded, hasDetails: false }), 'wide')
const foldsIn = (width, height) => foldedToFit(chart, ['b', 'b.state0'], { width, height }, layOut)

test('a chart that fits is not folded', async () => {
  expect(await foldsIn(3000, 3000)).toEqual([])
})

test('one that does not fit keeps its active state open, and folds the others', async () => {
  const [, , width, height] = (await layOut(['a', 'c'])).states[0]
  expect(await foldsIn(width + 30, Math.max(height + 30, 400))).toEqual(['a', 'c'])
})

test('one that would be folded down to almost nothing is left open', async () => {
  const [, , width] = (await layOut(['a', 'c'])).states[0]
  expect(await foldsIn(Math.max(600, width - 30), 400)).toEqual([])
})

test('a phone follows the active state instead', async () => {
  expect(await foldsIn(390, 300)).toEqual([])
})
