import { dirname, join, resolve } from 'node:path'
import { runInNewContext } from 'node:vm'
import { foldersUp, readText } from '../files.ts'

export interface Manifest {
  name?: string
  version?: string
  workspaces?: unknown
  exports?: unknown
  imports?: unknown
  source?: string
  module?: string
  main?: string
  dependencies?: Record<string, string>
  devDependencies?: Record<string, string>
  peerDependencies?: Record<string, string>
}

interface Tsconfig {
  extends?: string | string[]
  references?: { path: string }[]
  compilerOptions?: { baseUrl?: string; paths?: Record<string, string[]> }
}

interface Aliases {
  baseUrl?: string
  paths?: { folder: string; patterns: Record<string, string[]> }
}

const configs = new Map<string, object | undefined>()

/** Reads JSON that may have comments and trailing commas. A file that is missing or broken is undefined. */
function readConfig(file: string): object | undefined {
  if (configs.has(file)) return configs.get(file)
  const text = readText(file)
  try {
    configs.set(file, text ? (runInNewContext(`(${text}\n)`) as object) : undefined)
  } catch {
    configs.set(file, undefined)
  }
  return configs.get(file)
}

export const readManifest = (folder: string): Manifest | undefined => readConfig(join(folder, 'package.json'))

/** Finds the file that an `extends` names in a package. */
type FindBase = (specifier: string, from: string) => string | undefined

/** TypeScript refuses a config whose `extends` is missing. Here the rest of it still counts. */
function readAliases(file: string, findBase: FindBase, seen: string[] = []): Aliases {
  const config: Tsconfig | undefined = readConfig(file) ?? readConfig(`${file}.json`)
  if (!config || seen.includes(file)) return {}
  const folder = dirname(file)
  const bases = [config.extends ?? []]
    .flat()
    .flatMap((base) => (base.startsWith('.') ? resolve(folder, base) : (findBase(base, file) ?? [])))
    .map((base) => readAliases(base, findBase, [...seen, file]))
  const { baseUrl, paths } = config.compilerOptions ?? {}
  const own: Aliases = {
    ...(baseUrl !== undefined && { baseUrl: resolve(folder, baseUrl) }),
    ...(paths && { paths: { folder, patterns: paths } }),
  }
  return [...bases, own].reduce((all, each) => ({ ...all, ...each }))
}

function applyAliases({ baseUrl, paths }: Aliases, specifier: string): string[] {
  const matches = Object.entries(paths?.patterns ?? {})
    .sort(([a], [b]) => (b + '*').indexOf('*') - (a + '*').indexOf('*'))
    .flatMap(([pattern, targets]) => {
      const [start = '', end] = pattern.split('*')
      const fits =
        end === undefined ? specifier === start : specifier.startsWith(start) && specifier.endsWith(end)
      const star = specifier.slice(start.length, specifier.length - (end?.length ?? 0))
      return fits ? targets.map((target) => target.replace('*', () => star)) : []
    })
  const folder = baseUrl ?? paths?.folder ?? ''
  return [...matches, ...(baseUrl ? [specifier] : [])].map((path) => resolve(folder, path))
}

/** The paths that a specifier may mean, by the configs around a file and those that they refer to. */
export function listAliasedPaths(specifier: string, from: string, findBase: FindBase): string[] {
  return foldersUp(dirname(from))
    .flatMap((folder) => [join(folder, 'tsconfig.json'), join(folder, 'jsconfig.json')])
    .flatMap((file) => {
      const config: Tsconfig | undefined = readConfig(file)
      const referenced = (config?.references ?? []).map(({ path }) =>
        resolve(dirname(file), path, path.endsWith('.json') ? '' : 'tsconfig.json'),
      )
      return config ? [file, ...referenced] : []
    })
    .flatMap((file) => applyAliases(readAliases(file, findBase), specifier))
}
