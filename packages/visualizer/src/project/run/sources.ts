import { createRequire } from 'node:module'
import type { Scope } from './scope.ts'
import { standIn } from './standIn.ts'
import type { Trial } from './trial.ts'

/** What an import leads to. */
export interface Source {
  /** The names that it is known to export. */
  names: () => string[]
  get: (name: string) => unknown
  /** What `require` gives, if that is not the same as what `import *` gives. */
  whole?: () => unknown
  findFunction?: Scope['findFunction']
  /** Whether it may export names that are not known. */
  isMissing?: boolean
}

export const require = createRequire(import.meta.url)

export const missingSource = (trial: Trial, specifier: string, cause: string): Source => ({
  names: () => [],
  get: (name) => standIn(trial, name === 'default' ? specifier : name, cause),
  whole: () => standIn(trial, specifier, cause),
  isMissing: true,
})

export function loadedSource(trial: Trial, specifier: string, exports: unknown): Source {
  const object = Object(exports) as Record<string, unknown>
  const absent = (name: string): unknown => standIn(trial, name, `which "${specifier}" does not export`)
  return {
    names: () => Object.keys(object),
    get: (name) => (name in object ? object[name] : name === 'default' ? exports : absent(name)),
    whole: () => exports,
  }
}

const unloadable = new Set<string>()

/** A package that Node cannot load, perhaps because it needs a bundler or a browser, is read as the project's files are. */
export function requirePackage(trial: Trial, specifier: string, file: string): Source | undefined {
  try {
    return unloadable.has(file) ? undefined : loadedSource(trial, specifier, require(file))
  } catch {
    unloadable.add(file)
    return undefined
  }
}

/** What `import *` gives. Its exports are worked out only when they are read. */
export const namespaceOf = (source: Source): unknown =>
  source.isMissing
    ? source.whole?.()
    : new Proxy(
        {},
        {
          get: (_, name) => (typeof name === 'symbol' || name === 'then' ? undefined : source.get(name)),
          has: (_, name) => source.names().includes(String(name)),
          ownKeys: () => source.names(),
          getOwnPropertyDescriptor: (_, name) =>
            source.names().includes(String(name)) ? { enumerable: true, configurable: true } : undefined,
        },
      )
