import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { atMost, percentile, type Figure } from './figure.ts'

const COMMAND = resolve('packages/visualizer/bin/statechart.js')
const FILES = 5000
const MACHINES = 30
const STATES = 30
const RUNS = 3

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index)
const pathOf = (index: number): string => `feature${index % 100}/part${index}`

/** Each file imports the next, so a machine that imports one reaches most of the project. */
const ordinaryFile = (index: number): string => `
import { format } from 'a-missing-package'
import { step0 as next } from '@/${pathOf((index + 1) % (FILES - MACHINES))}'
export const EVENT = 'NEXT_${index}'
${range(20)
  .map(
    (step) =>
      `export function step${step}(value: number): string {\n  return format(next(value + ${step}))\n}`,
  )
  .join('\n')}`

/** Every other machine is in a factory. Each has one state that nothing leads to, for `check` to find. */
function machineFile(index: number): string {
  const states = range(STATES - 1).map(
    (state) =>
      `s${state}: { on: { [EVENT]: { target: 's${(state + 1) % (STATES - 1)}', actions: 'note' }, CANCEL: 's0' } },`,
  )
  return `
import { setup } from 'xstate'
import { EVENT, step0 } from '@/${pathOf(index)}'
export const machine${index} = ${index % 2 ? '(options: Options) =>' : ''} setup({ actions: { note: step0 } }).createMachine({
  id: 'machine${index}',
  context: { isVerbose: import.meta.env.VITE_VERBOSE === 'yes' },
  initial: 's0',
  states: {\n${states.join('\n')}\nforgotten: {} },
})`
}

function writeProject(project: string): void {
  const files: [string, string][] = [
    [
      'tsconfig.json',
      '{ "extends": "a-missing-config", "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
    ],
    ...range(FILES - MACHINES).map((index): [string, string] => [
      `src/${pathOf(index)}.ts`,
      ordinaryFile(index),
    ]),
    ...range(MACHINES).map((index): [string, string] => [
      `src/feature${index}/machine.ts`,
      machineFile(index),
    ]),
  ]
  for (const [name, text] of files) {
    mkdirSync(dirname(join(project, name)), { recursive: true })
    writeFileSync(join(project, name), text)
  }
}

/** Times a command from its start to its exit, and checks that it printed the expected line for each machine. */
function measure(project: string, command: string, line: RegExp): Figure {
  const times = range(RUNS).map(() => {
    const started = performance.now()
    const { stdout } = spawnSync(process.execPath, [COMMAND, command, 'src'], {
      cwd: project,
      encoding: 'utf8',
    })
    const count = stdout.match(line)?.length ?? 0
    if (count !== MACHINES) throw new Error(`${command} printed ${count} of ${MACHINES} lines.`)
    return (performance.now() - started) / 1000
  })
  return atMost(`${command} on 5,000 files with ${MACHINES} machines`, percentile(times, 50), 10, ' s')
}

export function benchProject(): Figure[] {
  const project = mkdtempSync(join(tmpdir(), 'crosshatch-'))
  try {
    writeProject(project)
    return [
      measure(project, 'list', new RegExp(` ${STATES} states$`, 'gm')),
      measure(project, 'check', /: unreachable-state: .*forgotten/g),
    ]
  } finally {
    rmSync(project, { recursive: true })
  }
}
