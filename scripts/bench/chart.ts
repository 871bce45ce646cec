import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { atMost, percentile, type Figure } from './figure.ts'
import { familyOf, peakMegabytes } from './process.ts'
import { SHAPES } from './shapes.ts'

const COMMAND = resolve('packages/visualizer/bin/statechart.js')
const SAMPLE_MS = 20

interface Run {
  seconds: number
  /** The sum of the peaks of the command and of the processes that it starts. */
  megabytes: number
}

/** Runs the command on a project's machine, from its start to its exit, and checks that it drew every state. */
async function draw(project: string, size: number): Promise<Run> {
  const started = performance.now()
  const command = spawn(process.execPath, [COMMAND, 'draw', 'machine.ts'], {
    cwd: project,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const peaks = new Map<number, number>()
  const sampling = setInterval(() => {
    try {
      for (const pid of familyOf(command.pid)) peaks.set(pid, peakMegabytes(pid) || (peaks.get(pid) ?? 0))
    } catch {
      // A process ended while it was being read, and its last sample stands.
    }
  }, SAMPLE_MS)
  const [svg] = await Promise.all([text(command.stdout), once(command, 'close')])
  const seconds = (performance.now() - started) / 1000
  clearInterval(sampling)
  const drawn = svg.match(/data-state-id=/g)?.length ?? 0
  if (drawn !== size) throw new Error(`The command drew ${drawn} of ${size} states.`)
  return { seconds, megabytes: peaks.size > 0 ? [...peaks.values()].reduce((sum, peak) => sum + peak) : NaN }
}

/** The median time and the greatest memory of some runs. */
async function measure(
  project: string,
  shape: (size: number) => object,
  size: number,
  count: number,
): Promise<Run> {
  const source = `import { createMachine } from 'xstate'\nexport default createMachine(${JSON.stringify(shape(size))})`
  writeFileSync(join(project, 'machine.ts'), source)
  const runs: Run[] = []
  while (runs.length < count) runs.push(await draw(project, size))
  return {
    seconds: percentile(
      runs.map(({ seconds }) => seconds),
      50,
    ),
    megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
  }
}

export async function benchChart(): Promise<Figure[]> {
  const project = mkdtempSync(join(tmpdir(), 'crosshatch-'))
  try {
    symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction')
    const figures: Figure[] = []
    for (const [name, shape] of Object.entries(SHAPES)) {
      const hundred = await measure(project, shape, 100, 5)
      const thousand = await measure(project, shape, 1000, 1)
      figures.push(
        atMost(`SVG of 100 states, ${name}`, hundred.seconds, 1.5, ' s'),
        atMost(`SVG of 1,000 states, ${name}`, thousand.seconds, 15, ' s'),
        atMost(`Memory for 1,000 states, ${name}`, thousand.megabytes, 500, ' MB'),
      )
    }
    return figures
  } finally {
    rmSync(project, { recursive: true })
  }
}
