import type { Source } from 'crosshatch-visualizer/panel'
import { listDefinitions, partKey, type Definition } from 'crosshatch-visualizer/chart'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { normalizePath, runnerImport, type Plugin } from 'vite'
import type { AnyStateMachine } from 'xstate'
import { addPlaces, placeOfObject, placeOfProperty } from './places.ts'
import { findProvided } from './provided.ts'
import { parseFile, readSource, type Place, type SourceFile } from './syntax.ts'

/** The source of each part of one machine's chart, by `partKey`. */
export type MachineSources = Record<string, Source>

export interface Collection {
  /** The keys are the machines' ids. */
  machines: Map<string, MachineSources>
  /** Every file that was read. */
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
async function loadMachines(
  root: string,
  open: (file: string) => SourceFile,
): Promise<[string, AnyStateMachine][]> {
  const entry = 'virtual:machines'
  const imports = findFiles(root, 'machines', 'createMachine(').map(
    (file) => `import(${JSON.stringify(file)})`,
  )
  const withPlaces: Plugin = {
    name: 'crosshatch:places',
    enforce: 'pre',
    resolveId: (id) => (id === entry ? id : undefined),
    load(id) {
      if (id === entry) return `export default await Promise.all([${imports.join()}])`
      return id.endsWith('.ts') ? addPlaces(open(id)) : undefined
    },
  }
  const { module } = await runnerImport<{ default: object[] }>(entry, { root, plugins: [withPlaces] })
  return module.default
    .flatMap((exports) => Object.entries(exports))
    .filter((named): named is [string, AnyStateMachine] => isMachine(named[1]))
}

/** A state or a transition that is an object may be written far from where it is used. */
function findPlace({ part, value, property }: Definition): Place | undefined {
  const own = part.kind === 'state' || part.kind === 'transition' ? placeOfObject(value) : undefined
  if (own || !property) return own
  // A computed key has no place, so the object around it stands in.
  return placeOfProperty(property.holder, property.key) ?? placeOfObject(property.holder)
}

/** Finds the source of every part of every machine that a file under `machines/` exports. */
export async function collectSources(root: string): Promise<Collection> {
  const opened = new Map<string, SourceFile>()
  function open(file: string): SourceFile {
    const sourceFile = opened.get(file) ?? parseFile(file)
    opened.set(file, sourceFile)
    return sourceFile
  }
  const read = (place: Place): Source => readSource(open(place.file), place, root)
  const provided = ['machines', 'src']
    .flatMap((folder) => findFiles(root, folder, '.provide('))
    .flatMap((file) => findProvided(open(file), open))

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
  for (const [name, machine] of await loadMachines(root, open)) {
    if (machines.has(machine.id)) throw new Error(`${name} needs an id of its own: "${machine.id}" is taken.`)
    const sources: MachineSources = {}
    for (const definition of listDefinitions(machine)) {
      const source = findSource(name, definition)
      if (source) sources[partKey(definition.part)] = source
    }
    machines.set(machine.id, sources)
  }
  return { machines, files: [...opened.keys()] }
}
