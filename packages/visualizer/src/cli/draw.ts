import { mkdirSync, statSync, writeFileSync } from 'node:fs'
import { join, parse } from 'node:path'
import { focusChart, refuseIfTooLarge, type Focus } from '../chart/focus.ts'
import type { ChartState } from '../chart/model.ts'
import { errorMessage } from '../errors.ts'
import { toMermaid } from '../export/mermaid.ts'
import { findMachines } from '../project/find.ts'
import type { FoundMachine } from '../project/found.ts'
import {
  describeBrokenTargets,
  describeFailures,
  describeStandIns,
  showLocation,
  warn,
} from '../project/report.ts'
import { chooseMachine, filterByName } from './choose.ts'
import { print } from './print.ts'
import { refuseLargeFile } from './size.ts'
import { UsageError } from './usage.ts'

export interface DrawOptions {
  export?: string
  format: 'svg' | 'mermaid' | 'json'
  state?: string
  depth?: number
  out?: string
}

const EXTENSIONS = { svg: 'svg', mermaid: 'mmd', json: 'json' }
const LONGEST_NAME = 100

/** A state that the chart lacks is a bad argument. */
function focus(chart: ChartState, part: Focus): ChartState {
  try {
    return focusChart(chart, part)
  } catch (error) {
    throw new UsageError(errorMessage(error))
  }
}

async function render(machine: FoundMachine, { format, state, depth }: DrawOptions): Promise<string> {
  warn([...describeStandIns(machine), ...describeBrokenTargets(machine)])
  if (format === 'json') return machine.json
  const chart = focus(machine.chart, { state, depth })
  if (format === 'svg') refuseIfTooLarge(chart)
  const text = format === 'mermaid' ? toMermaid(chart) : await (await import('./svg.ts')).drawSvg(chart)
  return `${text.trimEnd()}\n`
}

/** A machine's file is named for its id, or else for what it is called in the code. Some systems ignore case. */
function claimName({ id, names, file }: FoundMachine, taken: Set<string>): string {
  const given = id !== '(machine)' ? id : (names.find((name) => name !== 'default') ?? parse(file).name)
  const stem =
    given
      .replace(/[^\p{L}\p{N}_]+/gu, '-')
      .slice(0, LONGEST_NAME)
      .replace(/^-|-$/g, '') || 'machine'
  let name = stem
  for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem}-${count}`
  taken.add(name.toLowerCase())
  return name
}

/** One machine that cannot be drawn does not stop the others. */
async function writeCharts(machines: FoundMachine[], folder: string, options: DrawOptions): Promise<void> {
  try {
    mkdirSync(folder, { recursive: true })
  } catch (error) {
    throw new UsageError(`cannot write to ${folder}: ${errorMessage(error)}`)
  }
  const taken = new Set<string>()
  const written: string[] = []
  for (const machine of machines) {
    const file = join(folder, `${claimName(machine, taken)}.${EXTENSIONS[options.format]}`)
    try {
      writeFileSync(file, await render(machine, options))
      written.push(`${file}\n`)
    } catch (error) {
      warn([`${showLocation(machine)}: cannot draw ${machine.id}: ${errorMessage(error)}`])
      process.exitCode = 1
    }
  }
  await print(written.join(''))
}

export async function drawMachines(path: string, options: DrawOptions): Promise<void> {
  const { export: name, format, state, depth, out } = options
  if (format === 'json' && (state ?? depth) !== undefined)
    throw new UsageError(
      '--state and --depth choose a part of a picture, so they do not go with --format json',
    )
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile()
  if (isFile && format === 'svg' && (name ?? state ?? depth ?? out) === undefined) await refuseLargeFile(path)
  const [{ machines, failures }] = await Promise.all([
    findMachines([path], { entry: isFile ? { name } : undefined }),
    // The layout engine is large, so it loads while the other process reads the machines.
    format === 'svg' && import('./svg.ts'),
  ])
  warn(describeFailures(failures))
  if (failures.length > 0 && (machines.length === 0 || out !== undefined)) process.exitCode = 1
  if (machines.length === 0) {
    if (failures.length > 0) return
    throw new Error(`there is no machine in ${path}`)
  }
  const chosen = name === undefined ? machines : filterByName(machines, path, name)
  if (out !== undefined) return writeCharts(chosen, out, options)
  await print(await render(chooseMachine(chosen, path), options))
}
