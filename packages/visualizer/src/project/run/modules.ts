import type { AnyNode } from 'acorn'
import { isBuiltin } from 'node:module'
import { dirname } from 'node:path'
import { isObject } from '../../sources/registry.ts'
import { nameIn } from '../code/changes.ts'
import { listExports, type Exports } from '../code/exports.ts'
import { nameOf } from '../code/nodes.ts'
import { HELPERS } from '../code/parse.ts'
import { isInstalled } from '../code/resolve.ts'
import { showPath, SOURCE } from '../files.ts'
import { createHelpers } from './helpers.ts'
import { Scope } from './scope.ts'
import { loadedSource, missingSource, namespaceOf, require, requirePackage, type Source } from './sources.ts'
import { inOneLine, standIn } from './standIn.ts'
import type { Trial } from './trial.ts'
import { loadXState } from './xstate.ts'

const modules = new WeakMap<Trial['round'], Map<string, Module>>()

/** Deno and pages with no bundler import XState by an address. Nothing is fetched from it. */
const XSTATE_ADDRESS = /^(npm:|https:\/\/[\w.-]+\/(npm\/)?)xstate(@[\^~]?5[^/]*)?(\/\+esm)?$/

function openSource(trial: Trial, specifier: string, from: string): Source {
  if (XSTATE_ADDRESS.test(specifier)) return openSource(trial, 'xstate', from)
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

/** A file of the project, as one trial sees it. */
class Module implements Source {
  readonly scope: Scope
  readonly #exports: Exports
  readonly #bareImports: string[] = []
  /** By the name that is imported. */
  readonly #imports = new Map<string, { from: string; local: string }[]>()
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
    this.scope.applyChangesElsewhere = (name) => {
      let isChanged = false
      // A map's iterator reaches the modules that are opened on the way.
      for (const other of modules.get(trial.round)?.values() ?? []) {
        other.#openBareImports()
        if (other !== this && other.#applyChangesTo(file, name)) isChanged = true
      }
      return isChanged
    }
  }

  /** A file that is imported for its effect alone may add to a chart, as a plugin does. */
  #openBareImports(): void {
    for (const specifier of this.#bareImports.splice(0)) this.#openOwn(specifier)
  }

  #applyChangesTo(file: string, name: string): boolean {
    const { trial, code } = this.scope
    const locals = (this.#imports.get(name) ?? [])
      .filter(({ from }) => trial.library.resolve(from, code.file) === file)
      .map(({ local }) => local)
    return [nameIn(file, name), ...locals].map((each) => this.scope.applyChanges(each)).includes(true)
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
    return result && { file: this.scope.code.file, ...result }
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
    if (statement.specifiers.length === 0) this.#bareImports.push(from)
    for (const specifier of statement.specifiers) {
      const name = specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : 'default'
      this.#imports.set(name, [...(this.#imports.get(name) ?? []), { from, local: specifier.local.name }])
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
  const opened = modules.get(trial.round) ?? new Map<string, Module>()
  const module = opened.get(file) ?? new Module(trial, file)
  modules.set(trial.round, opened.set(file, module))
  return module
}
