import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { atMost, percentile, type Figure } from './figure.ts'

const COMMAND = 'packages/visualizer/bin/statechart.js'
const RUNS = 5

/** States in a ring. Each leads to the next, back to the one before, and on a guard to one further off. */
function ring(prefix: string, size: number, fill: (name: string) => object = () => ({})): object {
  const name = (index: number): string => `${prefix}${(index + size) % size}`
  const states = Array.from({ length: size }, (_, index): [string, object] => {
    const SKIP = { target: name(index * 7 + 3), guard: 'maySkip', actions: 'count' }
    const on = { NEXT: name(index + 1), BACK: name(index - 1), SKIP }
    return [name(index), { entry: 'announce', on, ...fill(name(index)) }]
  })
  return { initial: name(0), states: Object.fromEntries(states) }
}

/** The median time from starting the command on a TypeScript file to its exit. */
function secondsToChart(project: string, config: object): number {
  const file = join(project, 'machine.ts')
  writeFileSync(
    file,
    `import { createMachine } from 'xstate'\nexport default createMachine(${JSON.stringify(config)})`,
  )
  const times = Array.from({ length: RUNS }, () => {
    const started = performance.now()
    execFileSync(process.execPath, [COMMAND, 'draw', file], { maxBuffer: Infinity })
    return (performance.now() - started) / 1000
  })
  return percentile(times, 50)
}

export function benchChart(): Figure[] {
  const project = mkdtempSync(join(tmpdir(), 'crosshatch-'))
  try {
    symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction')
    const nested = ring('group', 10, (group) => ring(`${group}Step`, 9))
    return [
      atMost('SVG of 100 states in 10 groups, 300 transitions', secondsToChart(project, nested), 3, ' s'),
      atMost(
        'SVG of 100 states in one group, 300 transitions',
        secondsToChart(project, ring('step', 100)),
        3,
        ' s',
      ),
    ]
  } finally {
    rmSync(project, { recursive: true })
  }
}
