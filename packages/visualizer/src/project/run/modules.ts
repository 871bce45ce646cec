import type { AnyNode } from 'acorn'
import { createRequire, isBuiltin } from 'node:module'
import { dirname } from 'node:path'
import { isObject } from '../../sources/registry.ts'
import { listExports, type Exports } from '../code/exports.ts'
import { nameOf } from '../code/nodes.ts'
import { HELPERS } from '../code/parse.ts'
import { isInstalled } from '../code/resolve.ts'
import { showPath, SOURCE } from '../files.ts'
import { createHelpers } from './helpers.ts'
import { Scope } from './scope.ts'
import { inOneLine, standIn } from './standIn.ts'
import type { Trial } from './trial.ts'
import { loadXState } from './xstate.ts'

/** What an import leads to. */
interface Source {
  /** The names that it is known to export. */
  names: () => string[]
  get: (name: string) => unknown
  /** What `require` gives, if that is not the same as what `import *` gives. */
  whole?: () => unknown
  findFunction?: Scope['findFunction']
  /** Whether it may export names that are not known. */
  isMissing?: boolean
}

const require = createRequire(import.meta.url)
const modules = new WeakMap<Trial, Map<string, Module>>()

const missingSource = (trial: Trial, specifier: string, cause: string): Source => ({
  names: () => [],
  get: (name) => standIn(trial, name === 'default' ? specifier : name, cause),
  whole: () => standIn(trial, specifier, cause),
  isMissing: true,
})

function loadedSource(trial: Trial, specifier: string, exports: unknown): Source {
  const object = Object(exports) as Record<string, unknown>
  const absent = (name: string): unknown => standIn(trial, name, `which "${specifier}" does not export`)
  return {
    names: () => Object.keys(object),
    get: (name) => (name in object ? object[name] : name === 'default' ? exports : absent(name)),
    whole: () => exports,
  }
}

function openSource(trial: Trial, specifier: string, from: string): Source {
  try {
    if (/^xstate($|\/)/.test(specifier))
      return loadedSource(trial, specifier, loadXState(trial, specifier, from))
    if (isBuiltin(specifier)) return loadedSource(trial, specifier, require(specifier))
    const file = trial.library.resolve(specifier, from)
    if (!file) return missingSource(trial, specifier, `from the missing module "${specifier}"`)
    if (file.endsWith('.json')) return loadedSource(trial, specifier, JSON.parse(trial.library.read(file)))
    if (!SOURCE.test(file)) return missingSource(trial, specifier, `from "${specifier}", which is not code`)
    const isPlain = isInstalled(file) && /\.[cm]?js$/.test(file)
    return (isPlain ? requirePackage(trial, specifier, file) : undefined) ?? openModule(trial, file)
  } catch (error) {
    return missingSource(trial, specifier, `from "${specifier}", which cannot be loaded: ${inOneLine(error)}`)
  }
}

const unloadable = new Set<string>()

/** A package that Node cannot load, perhaps because it needs a bundler or a browser, is read as the project's files are. */
function requirePackage(trial: Trial, specifier: string, file: string): Source | undefined {
  try {
    return unloadable.has(file) ? undefined : loadedSource(trial, specifier, require(file))
  } catch {
    unloadable.add(file)
    return undefined
  }
}

/** What `import *` gives. Its exports are worked out only when they are read. */
const namespaceOf = (source: Source): unknown =>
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

/** A file of the project, as one trial sees it. */
class Module implements Source {
  readonly scope: Scope
  readonly #exports: Exports
  /** Files can export each other's names in a circle. */
  #isSearching = false

  constructor(trial: Trial, file: string) {
    const code = trial.library.parse(file)
    const provided = new Scope(trial, code, [])
    this.scope = new Scope(trial, code, code.program.body, provided)
    this.#exports = listExports(code)
    provided.define(HELPERS, () =>
      createHelpers(trial, code, (specifier) => namespaceOf(this.#open(specifier))),
    )
    provided.define('require', () => (specifier: string) => {
      const source = this.#open(specifier)
      return source.whole?.() ?? namespaceOf(source)
    })
    provided.define('exports', () => ({}))
    provided.define('module', () => ({ exports: this.scope.get('exports') }))
    provided.define('__filename', () => file)
    provided.define('__dirname', () => dirname(file))
    for (const statement of code.program.body) this.#declareImports(statement)
    const { unnamed } = this.#exports
    if (unnamed) this.scope.define('default', () => this.scope.evaluate(unnamed))
  }

  whole(): unknown {
    return this.#exports.isModule ? undefined : (this.scope.get('module') as { exports: unknown }).exports
  }

  names(): string[] {
    const { named, stars, isModule } = this.#exports
    if (!isModule) return isObject(this.whole()) ? Object.keys(this.whole() as object) : []
    if (this.#isSearching) return []
    this.#isSearching = true
    const passedOn = stars.flatMap((each) => this.#open(each).names()).filter((name) => name !== 'default')
    this.#isSearching = false
    return [...new Set([...named.keys(), ...passedOn])]
  }

  get(name: string): unknown {
    const { trial, code } = this.scope
    const shown = showPath(trial.library.request.cwd, code.file)
    if (!this.#exports.isModule) return loadedSource(trial, shown, this.whole()).get(name)
    const found = this.#findExport(name)
    if (!found) return standIn(trial, name, `which ${shown} does not export`)
    if (!found.source) return this.scope.get(found.name)
    return found.name === '*' ? namespaceOf(found.source) : found.source.get(found.name)
  }

  readonly findFunction: Scope['findFunction'] = (name) => {
    const found = this.#findExport(name, true)
    const result = found && (found.source ?? this.scope).findFunction?.(found.name)
    return result && { ...result, isNear: false }
  }

  #findExport(name: string, isOwnOnly = false): { name: string; source?: Source } | undefined {
    const open = (specifier: string): Source | undefined =>
      isOwnOnly ? this.#openOwn(specifier) : this.#open(specifier)
    const own = this.#exports.named.get(name)
    if (own?.from === undefined && own) return own
    if (own?.from !== undefined) {
      const source = open(own.from)
      return source && { name: own.name, source }
    }
    let missing: Source | undefined
    for (const specifier of this.#exports.stars) {
      const source = open(specifier)
      if (source?.names().includes(name)) return { name, source }
      if (source?.isMissing) missing ??= source
    }
    return missing && { name, source: missing }
  }

  #open(specifier: string): Source {
    return openSource(this.scope.trial, specifier, this.scope.code.file)
  }

  /** Opens a file of the project, which runs none of it. Opening a package would run it. */
  #openOwn(specifier: string): Source | undefined {
    const file = this.scope.trial.library.resolve(specifier, this.scope.code.file)
    return file && !isInstalled(file) ? this.#open(specifier) : undefined
  }

  #declareImports(statement: AnyNode): void {
    if (statement.type !== 'ImportDeclaration') return
    const from = String(statement.source.value)
    for (const specifier of statement.specifiers) {
      const name = specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : 'default'
      const isWhole = specifier.type === 'ImportNamespaceSpecifier'
      this.scope.define(
        specifier.local.name,
        () => (isWhole ? namespaceOf(this.#open(from)) : this.#open(from).get(name)),
        () => this.#openOwn(from)?.findFunction?.(name),
      )
    }
  }
}

export function openModule(trial: Trial, file: string): Module {
  const opened = modules.get(trial) ?? new Map<string, Module>()
  const module = opened.get(file) ?? new Module(trial, file)
  modules.set(trial, opened.set(file, module))
  return module
}
