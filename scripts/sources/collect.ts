import type { Source } from 'crosshatch-visualizer/panel'
import { listDefinitions, partKey, type Definition } from 'crosshatch-visualizer/chart'
import {
  findPlace,
  findProvided,
  markPlaces,
  notePlaces,
  readSource,
  type Place,
} from 'crosshatch-visualizer/sources'
import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { normalizePath, runnerImport, type Plugin } from 'vite'
import type { AnyStateMachine } from 'xstate'

/** The source of each part of one machine's chart, by `partKey`. */
export type MachineSources = Record<string, Source>

export interface Collection {
  /** The keys are the machines' ids. */
  machines: Map<string, MachineSources>
  /** Every file that a source was taken from. */
  files: string[]
}

/** The command and the server provide actors too, but not to the machines in the page. */
const NOT_IN_THE_PAGE = /^src\/(cli|server)\//

const findFiles = (root: string, folder: string, text: string): string[] =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((file) => normalizePath(join(folder, file)))
    .filter((file) => file.endsWith('.ts') && !NOT_IN_THE_PAGE.test(file))
    .map((file) => normalizePath(join(root, file)))
    .filter((file) => readFileSync(file, 'utf8').includes(text))
    .sort()

/** The machines may have loaded another build of XState than this file would, so `instanceof` cannot be used. */
const isMachine = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && 'root' in value && 'implementations' in value

/** Runs every file that makes a machine, with places added, and returns the machines by their exported names. */
async function loadMachines(root: string): Promise<[string, AnyStateMachine][]> {
  const entry = 'virtual:machines'
  const imports = findFiles(root, 'machines', 'createMachine(').map(
    (file) => `import(${JSON.stringify(file)})`,
  )
  const withPlaces: Plugin = {
    name: 'crosshatch:places',
    enforce: 'pre',
    resolveId: (id) => (id === entry ? id : undefined),
    load: (id) => (id === entry ? `export default await Promise.all([${imports.join()}])` : undefined),
    transform: (text, id) => (id.endsWith('.ts') ? markPlaces(id, text) : undefined),
  }
  notePlaces()
  const { module } = await runnerImport<{ default: object[] }>(entry, { root, plugins: [withPlaces] })
  return module.default
    .flatMap((exports) => Object.entries(exports))
    .filter((named): named is [string, AnyStateMachine] => isMachine(named[1]))
}

/** Finds the source of every part of every machine that a file under `machines/` exports. */
export async function collectSources(root: string): Promise<Collection> {
  const files = new Set<string>()
  function read(place: Place): Source {
    const [file] = place.origin
    files.add(file)
    return { ...readSource(place), file: normalizePath(relative(root, file)) }
  }
  const provided = ['machines', 'src']
    .flatMap((folder) => findFiles(root, folder, '.provide('))
    .flatMap((file) => findProvided(file))

  function findSource(name: string, definition: Definition): Source | undefined {
    const { part, property } = definition
    const place = findPlace(definition)
    const source = place && read(place)
    const description = definition.description ?? source?.description
    const replacement = provided.find(
      ({ machine, group, key }) => machine === name && group === `${part.kind}s` && key === property?.key,
    )
    return source && { ...(replacement ? read(replacement.place) : source), description }
  }

  const machines = new Map<string, MachineSources>()
  for (const [name, machine] of await loadMachines(root)) {
    if (machines.has(machine.id)) throw new Error(`${name} needs an id of its own: "${machine.id}" is taken.`)
    const sources: MachineSources = {}
    for (const definition of listDefinitions(machine)) {
      const source = findSource(name, definition)
      if (source) sources[partKey(definition.part)] = source
    }
    machines.set(machine.id, sources)
  }
  return { machines, files: [...files] }
}
