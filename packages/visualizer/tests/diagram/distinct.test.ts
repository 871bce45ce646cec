import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createMachine } from 'xstate'
import { readChart } from '../../src/chart/model.ts'
import { chartToSvg } from '../../src/diagram/svg.ts'
import { toMermaid } from '../../src/export/mermaid.ts'
import { layOutChart } from '../../src/layout/layOutChart.ts'
import { configOf, mutatedPair } from '../mutations.ts'

test('two machines that differ in one small way never draw alike', async () => {
  const visible = async (chart) =>
    (await chartToSvg(chart, layOutChart)).replace(/<title>.*?<\/title>| data-[\w-]+=".*?"/g, '')
  await fc.assert(
    fc.asyncProperty(mutatedPair, async (pair) => {
      const [one, other] = pair.map((choices) => readChart(createMachine(configOf(choices))))
      expect(await visible(one)).not.toBe(await visible(other))
      expect(toMermaid(one)).not.toBe(toMermaid(other))
    }),
    { seed: 1, numRuns: 100 },
  )
})
