import type { AnyStateMachine } from 'xstate'
import { UsageError } from './usage.ts'
import type { Request } from './load.ts'
import type { Findings } from './run.ts'

type Named = [name: string, machine: AnyStateMachine]

/** Reads a property of a value that could be anything. An export that is not ready throws when it is read. */
function read(value: unknown, key: string): unknown {
  try {
    return (value as Record<string, unknown> | undefined)?.[key]
  } catch {
    return undefined
  }
}

// The file has its own copy of XState, so its machines are known by their shape.
const isMachine = (value: unknown): value is AnyStateMachine =>
  read(read(read(value, 'root'), 'machine'), 'idMap') instanceof Map
// XState 5 marks its machines in the same way.
const isVersion4 = (value: unknown): boolean =>
  [value, read(value, 'machine')].some((each) => read(each, '__xstatenode') === true && !isMachine(each))

/** A machine, or the machine of an actor. */
const machineOf = (value: unknown): AnyStateMachine | undefined =>
  [value, read(value, 'logic')].find(isMachine)

function listExports(exports: unknown): [name: string, value: unknown][] {
  // A CommonJS file can export one value in place of an object.
  if (machineOf(exports) || isVersion4(exports)) return [['default', exports]]
  return Object.keys(exports ?? {}).map((name) => [name, read(exports, name)])
}

/** A machine that has two names, or that `provide` has copied, is one machine. */
const distinct = (machines: Named[]): Named[] =>
  machines.filter(
    ([, { config }], index) => machines.findIndex(([, other]) => other.config === config) === index,
  )

/** The machines that the file exports, by their exports' names. Failing any, those that it starts, by their ids. */
function listMachines({ exports, started }: Findings): { machines: Named[]; verb: 'exports' | 'starts' } {
  const exported = listExports(exports).flatMap(([name, value]): Named[] => {
    const machine = machineOf(value)
    return machine ? [[name, machine]] : []
  })
  if (exported.length > 0) return { machines: exported, verb: 'exports' }
  const running = started.flatMap((actor) => machineOf(actor) ?? [])
  return { machines: running.map((machine) => [machine.id, machine]), verb: 'starts' }
}

export const hasMachine = (findings: Findings, name?: string): boolean =>
  listMachines(findings).machines.some(([each]) => each === (name ?? each))

/** Returns the one machine that the request can mean, or throws a line that says why there is none. */
export function chooseMachine(findings: Findings, { file, name }: Request): AnyStateMachine {
  const { machines, verb } = listMachines(findings)
  const chosen = distinct(machines.filter(([each]) => each === (name ?? each)))
  const [first] = chosen
  if (first && chosen.length === 1) return first[1]

  if (machines.length === 0) {
    if (listExports(findings.exports).some(([, value]) => isVersion4(value)))
      throw new Error(`${file} exports an XState 4 machine, and only XState 5 can be charted`)
    throw new Error(`${file} exports no machine; export the result of createMachine`)
  }
  const names = distinct(machines).map(([each]) => each)
  if (!first) throw new UsageError(`${file} ${verb} no machine named "${name}"; it has ${names.join(', ')}`)
  const remedy =
    new Set(names).size < names.length ? 'export the one to chart' : 'choose one with --export NAME'
  throw new UsageError(`${file} ${verb} several machines (${names.join(', ')}); ${remedy}`)
}
