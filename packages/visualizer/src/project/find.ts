import { existsSync, realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { listStates } from '../chart/model.ts'
import { UsageError } from '../cli/usage.ts'
import { listSources, readText, showPath } from './files.ts'
import type { Failure, FindOptions, FoundMachine, Location, Project } from './found.ts'
import { shapeOf } from './shape.ts'
import { readInChild } from './supervise.ts'

export const byLocation = (a: Location, b: Location): number =>
  a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1

/** One machine can be reached in several ways, each with names of its own. */
function merge(found: FoundMachine[]): FoundMachine[] {
  const machines = new Map<string, FoundMachine>()
  for (const machine of found) {
    const key = JSON.stringify([machine.file, machine.line, listStates(machine.chart).map(shapeOf)])
    const known = machines.get(key)
    const names = [...new Set([...(known?.names ?? []), ...machine.names])]
    // What a file exports comes first, and may have been given more implementations.
    machines.set(key, { ...(known ?? machine), names, role: known?.role ?? machine.role })
  }
  return [...machines.values()].sort(byLocation)
}

const distinct = (failures: Failure[]): Failure[] =>
  [...new Map(failures.map((each) => [`${each.file}:${each.line}`, each])).values()].sort(byLocation)

/** Finds the machines in some files and folders. It throws a UsageError if one of those does not exist. */
export async function findMachines(paths: string[], options: FindOptions = {}): Promise<Project> {
  const cwd = realpathSync(options.cwd ?? '.')
  const missing = paths.find((path) => !existsSync(resolve(cwd, path)))
  if (missing !== undefined) throw new UsageError(`cannot read ${missing}: there is no such file or folder`)
  const { sources, tests } = listSources(paths.map((path) => realpathSync(resolve(cwd, path))))
  const installedIn = resolve(options.installedIn ?? cwd)
  const messages = await readInChild({ cwd, installedIn, sources, entry: options.entry })
  return {
    machines: merge(messages.flatMap((each) => (each.type === 'machine' ? each.machine : []))),
    failures: distinct(messages.flatMap((each) => (each.type === 'failure' ? each.failure : []))),
    files: [...new Set(messages.flatMap((each) => (each.type === 'file' ? each.file : [])))],
    skippedTests: tests
      .filter((file) => /\bcreateMachine\s*[(<]/.test(readText(file)))
      .map((file) => showPath(cwd, file)),
  }
}
