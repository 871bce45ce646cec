import { expect, test } from 'vitest'
import { listStates, readChart } from '../../src/chart/model.ts'
import { chartToSvg } from '../../src/diagram/svg.ts'
import { layOutChart } from '../../src/layout/layOutChart.ts'
import { FOREIGN } from './foreign.ts'

const draw = (machine) => chartToSvg(readChart(machine), layOutChart)

test('the file has every state, arrow and detail', async () => {
  const svg = await draw(FOREIGN.player)
  const paths = listStates(readChart(FOREIGN.player))
    .slice(1)
    .map(({ path }) => path)
  expect(Array.from(svg.matchAll(/data-state-id="(.*?)"/g), ([, path]) => path)).toEqual(paths)
  expect(svg).toMatch(/<g data-from="on.playing" data-to="on.playing">.*ENDED.*\[hasNextTrack]/)
  expect(svg).toContain('entry / startAudio')
})

test('names stay text, and a shortened one is whole in its tooltip', async () => {
  const svg = await draw(FOREIGN.names)
  expect(svg).toContain('A&#60;B')
  expect(svg).toContain('&#60;/svg&#62;\ufffd')
  expect(svg).toContain('aria-label="The &#60;names&#62; &#38; &#34;signs&#34; statechart"')
  expect(svg).toContain(`<title>${'A_VERY_LONG_EVENT_'.repeat(6)}</title>`)
})
