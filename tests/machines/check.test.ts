import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'

test('statechart check reads all our machines, and finds nothing in them', () => {
  const command = ['packages/visualizer/bin/statechart.js', 'check', 'machines']
  expect(spawnSync(process.execPath, command, { encoding: 'utf8' })).toMatchObject({
    stdout: '',
    stderr: '',
    status: 0,
  })
})
