import { resolve } from 'node:path'
import type { AnyStateMachine } from 'xstate'
import { listStates } from '../../chart/model.ts'
import type { SavedChart } from '../../recorder/track.ts'
import { saveChart } from '../../saved/chart.ts'
import { partKey } from '../../source/definitions.ts'
import { markedSources } from '../../sources/read.ts'
import { isObject } from '../../sources/registry.ts'
import { holdsSite } from '../code/instrument.ts'
import type { Library } from '../code/library.ts'
import { calledName } from '../code/nodes.ts'
import { lineOf } from '../code/parse.ts'
import type { FoundMachine, Location } from '../found.ts'
import { enter } from '../run/enter.ts'
import { openModule } from '../run/modules.ts'
import { findMissing, standsFor } from '../run/standIn.ts'
import { describe, type Trial } from '../run/trial.ts'
import { isMachine, refuseVersion, repairs } from '../run/xstate.ts'
import { listCallers, type Caller } from './callers.ts'
import { Experiment, type Doubt, type Reached, type Run } from './experiment.ts'
import { listNames, type Seed, type Spot } from './seeds.ts'

interface Reading {
  machines: FoundMachine[]
  error?: unknown
  /** Whether other arguments for the function around it could give a better chart. */
  needsArguments: boolean
  /** Whether they could also change which states can be entered. */
  areWaysOpen: boolean
}

const distinct = <Item>(items: Item[]): Item[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
]

function locateState({ sources }: SavedChart, id: string): Location | undefined {
  const { file, line } = sources[partKey({ kind: 'state', id })] ?? {}
  return file && line ? { file, line } : undefined
}

function describeMachine(
  trial: Trial,
  [machine, names]: Reached,
  doubts: Doubt[],
  seed: Location,
): FoundMachine {
  const saved = saveChart(machine, markedSources(machine))
  const site = [...trial.made].find(([made]) => made.config === machine.config)?.[1]
  // A function that is given whole configs makes many machines, and each belongs where its config is given.
  const isGiven = locateState(saved, '')?.file === seed.file && site?.file !== seed.file
  const location = site && !isGiven ? site : seed
  const repair = repairs.get(machine.config)
  const conditions = doubts
    .filter(({ isDefault }) => !isDefault)
    .map(({ missing, state, location }) => ({
      ...(location ?? locateState(saved, state)),
      what: describe(missing),
      state,
    }))
  const placed = <Item extends Partial<Location>>(item: Item): Item & Location => ({ ...location, ...item })
  const standIns = distinct([...(repair?.standIns ?? []), ...conditions].map(placed))
  // A target may well exist in a part that is missing.
  const brokenTargets = repair?.standIns.length === 0 ? repair.brokenTargets.map(placed) : []
  return { ...saved, ...location, id: machine.id, names, standIns, brokenTargets }
}

async function read(library: Library, location: Location, run: Run): Promise<Reading> {
  const { trial, reached, doubts, error } = await new Experiment(library, run).perform()
  const machines = library.untimed(() =>
    reached.map((each, index) => describeMachine(trial, each, doubts[index] ?? [], location)),
  )
  const isUnsure = machines.some(({ id, standIns }) => standIns.length > 0 || findMissing(trial, id))
  return {
    machines,
    error,
    needsArguments: machines.length === 0 || isUnsure || doubts.flat().length > 0,
    areWaysOpen:
      doubts.flat().some(({ changesWays }) => changesWays) ||
      reached.some(([{ config }]) => repairs.get(config)?.gaps.length),
  }
}

/** A machine, or the machine of an actor. */
function machineOf(value: unknown): AnyStateMachine | undefined {
  if (!isObject(value) || standsFor(value)) return undefined
  const machine = [value, Reflect.get(value, 'logic')].find(isMachine)
  if (!machine && Reflect.get(value, '__xstatenode') === true) throw refuseVersion(4)
  return machine
}

const evaluate = (trial: Trial, { code, node, ancestors }: Spot): unknown =>
  enter(trial, code, node, ancestors).evaluate(node)

/** The machine with what a `provide` straight after its `createMachine` gives it, if that can be worked out. */
function evaluateProvided(trial: Trial, { code, ancestors: [method, node, ...ancestors] }: Spot): unknown {
  if (node?.type !== 'CallExpression' || node.callee !== method || calledName(node) !== 'provide')
    return undefined
  try {
    return machineOf(evaluate(trial, { code, node, ancestors }))
  } catch {
    return undefined
  }
}

function runSite(trial: Trial, site: Spot): Reached[] {
  const value = evaluateProvided(trial, site) ?? evaluate(trial, site)
  const machines = [value].flat().flatMap((each) => machineOf(each) ?? [])
  if (machines.length > 0) return machines.map((machine) => [machine, listNames(site)])
  const missing = standsFor(value)
  throw new Error(
    missing ? `it is made by ${describe(missing)}` : 'this createMachine is not that of XState 5',
  )
}

function runCaller(trial: Trial, caller: Caller, site: Location, names: string[]): Reached[] {
  const { code, node, ancestors, callee } = caller
  const scope = enter(trial, code, node, ancestors)
  if (callee && !holdsSite(scope.evaluate(callee), site.line)) return []
  const listMade = (): Reached[] =>
    [...trial.made]
      .filter(([, { file, line }]) => file === site.file && line === site.line)
      .map(([machine]) => [machine, [...names, ...listNames(caller)]])
  try {
    if (node.type.endsWith('Statement')) scope.execute(node)
    else scope.evaluate(node)
  } catch (error) {
    // What a function goes on to do with its machine does not matter.
    if (listMade().length === 0) throw error
  }
  return listMade()
}

async function readSite(library: Library, site: Spot, location: Location): Promise<FoundMachine[]> {
  const alone = await read(library, location, (trial) => runSite(trial, site))
  if (!alone.needsArguments) return alone.machines
  const called: FoundMachine[] = []
  for (const caller of listCallers(library, site)) {
    const from = { file: caller.code.shown, line: lineOf(caller.node) }
    const run: Run = (trial) => runCaller(trial, caller, location, listNames(site))
    called.push(...(await read(library, from, run)).machines)
  }
  if (called.length === 0 && alone.machines.length === 0) throw alone.error
  const sure = called.filter(({ standIns }) => standIns.length === 0)
  const isSettled = alone.machines.length === 0 || (sure.length > 0 && sure.length === called.length)
  const openStates = alone.machines.flatMap(({ chart }) => listStates(chart).map(({ path }) => path))
  const machines = isSettled ? called : [...sure, ...alone.machines]
  return alone.areWaysOpen ? machines.map((machine) => ({ ...machine, openStates })) : machines
}

function runExports(trial: Trial, file: string, wanted: (name: string) => boolean): Reached[] {
  const module = openModule(trial, file)
  const whole = machineOf(module.whole())
  if (whole) return [[whole, ['default']]]
  return module
    .names()
    .filter(wanted)
    .flatMap((name): Reached[] => {
      const machine = machineOf(module.get(name))
      return machine ? [[machine, [name]]] : []
    })
}

/** Reads the machines that a seed leads to. It throws if there should be one, and there is none. */
export async function readSeed(library: Library, seed: Seed): Promise<FoundMachine[]> {
  const location = { file: seed.code.shown, line: seed.line }
  if (seed.kind === 'exports') {
    const { machines, error } = await read(library, location, (trial) =>
      runExports(trial, seed.code.file, seed.wanted),
    )
    if (error instanceof Error) throw error
    return machines.map((machine) => ({ ...machine, role: 'exported' }))
  }
  if (seed.kind === 'site') return readSite(library, seed, location)
  const { machines } = await read(library, location, (trial) => {
    const machine = machineOf(evaluate(trial, seed))
    return machine ? [[machine, listNames(seed)]] : []
  })
  if (seed.kind === 'started') return machines.map((machine) => ({ ...machine, role: 'started' }))
  // A `createMachine` in the files that are being searched is a seed itself.
  const { cwd, sources } = library.request
  return machines.filter(
    ({ file, line }) =>
      (file === location.file && line === location.line) || !sources.includes(resolve(cwd, file)),
  )
}
