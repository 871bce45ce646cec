// No file is run from top to bottom. A name is worked out when it is first read, from its declaration and from the
// statements that change it. Code finds names through `with`, so its text, which labels are made from, stays as it is.
import type { AnyNode, Function as FunctionNode } from 'acorn'
import { isObject } from '../../sources/registry.ts'
import { isFunction } from '../../sources/syntax.ts'
import {
  listAliases,
  listChanged,
  listHandedOver,
  listLaterChanged,
  type FindFunction,
} from '../code/changes.ts'
import { instrument } from '../code/instrument.ts'
import { listMakers } from '../code/makers.ts'
import { boundNames, calledName, rootName, unwrap } from '../code/nodes.ts'
import { lineOf, type Code } from '../code/parse.ts'
import { readGlobal } from './globals.ts'
import { inOneLine, standIn, standsFor } from './standIn.ts'
import type { Trial } from './trial.ts'
import { isMachine } from './xstate.ts'

type Compiled = (this: unknown, names: object, given?: unknown) => unknown

interface Binding {
  /** Works out the value, and those of the names that are declared with it. */
  compute: () => Record<string, unknown>
  /** Finds the function that it names, without running anything. */
  findFunction?: () => ReturnType<FindFunction>
}

const compiled = new WeakMap<AnyNode, Compiled>()
const changes = new WeakMap<AnyNode, Set<string>>()

/** The names of a module, of a function's parameters or of a block. */
export class Scope {
  readonly trial: Trial
  readonly code: Code
  /** The value of `this`. */
  self: unknown
  /** The statements that end before this offset count as having run. */
  position = Infinity
  /** Runs the statements of other files that change one of this scope's names, and says whether there are any. */
  applyChangesElsewhere?: (name: string) => boolean
  readonly #parent?: Scope
  readonly #statements: AnyNode[]
  readonly #bindings = new Map<string, Binding>()
  readonly #values = new Map<string, unknown>()
  readonly #read = new Set<string>()
  readonly #changed = new Set<string>()
  readonly #started = new Set<AnyNode>()
  readonly #names = new Proxy(
    {},
    {
      has: (_, name) => name !== '__given',
      get: (_, name) => (typeof name === 'string' ? this.get(name) : undefined),
      set: (_, name, value) => Boolean(this.#owner(String(name)).#values.set(String(name), value)),
    },
  )

  constructor(trial: Trial, code: Code, statements: AnyNode[], parent?: Scope) {
    this.trial = trial
    this.code = code
    this.self = parent?.self
    this.#parent = parent
    this.#statements = statements
      .map(unwrap)
      .flatMap((each): AnyNode[] => (each.type === 'VariableDeclaration' ? each.declarations : [each]))
    for (const statement of this.#statements) this.#declare(statement)
  }

  define(name: string, compute: () => unknown, findFunction?: Binding['findFunction']): void {
    this.#bindings.set(name, { compute: () => ({ [name]: compute() }), findFunction })
  }

  get(name: string): unknown {
    const owner = this.#owner(name)
    const isFirst = !this.#read.has(name)
    this.#read.add(name)
    if (owner !== this) this.#parent?.get(name)
    else if (!this.#values.has(name)) this.#initialize(name)
    const value = owner.#values.get(name)
    if (!owner.#bindings.has(name) || standsFor(value)) return value
    try {
      this.applyChanges(name)
      if (isFirst && typeof value !== 'function' && this.applyChangesElsewhere?.(name))
        this.#changed.add(name)
    } catch (error) {
      owner.#values.set(name, standIn(this.trial, name, inOneLine(error)))
    }
    const doubt = isFirst && (this.#doubt(name, value) ?? this.#doubtLaterChange(name))
    if (doubt) owner.#values.set(name, doubt)
    return owner.#values.get(name)
  }

  /** Runs the statements that change a name and have not run yet, and says whether any has ever run. */
  applyChanges(name: string): boolean {
    for (const statement of this.#statements) {
      if (statement.end > this.position) break
      if (this.#started.has(statement) || !this.#changedBy(statement).has(name)) continue
      this.#started.add(statement)
      for (const each of this.#changedBy(statement)) this.#changed.add(each)
      try {
        if (statement.type === 'VariableDeclarator')
          for (const each of boundNames(statement.id)) this.get(each)
        else this.execute(statement)
      } catch (cause) {
        throw new Error(
          `which ${this.code.shown}:${lineOf(statement)} failed to change: ${inOneLine(cause)}`,
          { cause },
        )
      }
    }
    return this.#changed.has(name)
  }

  evaluate(expression: AnyNode): unknown {
    return this.#run(expression, (text) => `return (${text})`)
  }

  /** The node of a method lacks the word `function`. */
  evaluateMethod(method: FunctionNode & AnyNode): unknown {
    const keyword = `${method.async ? 'async ' : ''}function${method.generator ? '*' : ''}`
    return this.#run(method, (text) => `return ${keyword} ${text}`)
  }

  execute(statement: AnyNode): void {
    this.#run(statement, (text) => text)
  }

  /** Takes a value apart by a pattern such as `{ a, b }`. */
  destructure(pattern: AnyNode, value: unknown): Record<string, unknown> {
    const complete = (text: string): string =>
      `let ${text} = __given; return { ${boundNames(pattern).join()} }`
    return this.#run(pattern, complete, value) as Record<string, unknown>
  }

  readonly findFunction: FindFunction = (name) => this.#owner(name).#bindings.get(name)?.findFunction?.()

  #owner(name: string): Scope {
    return this.#bindings.has(name) || !this.#parent ? this : this.#parent.#owner(name)
  }

  #declare(node: AnyNode): void {
    const isVariable = node.type === 'VariableDeclarator'
    if (!isVariable && node.type !== 'FunctionDeclaration' && node.type !== 'ClassDeclaration') return
    const names = boundNames(node.id)
    const value = isVariable ? node.init : node
    const complete = (text: string): string =>
      `${isVariable ? 'let ' : ''}${text}\n;return { ${names.join()} }`
    const binding: Binding = {
      compute: () => {
        this.#started.add(node)
        return this.#run(node, complete) as Record<string, unknown>
      },
      findFunction: () =>
        value && isFunction(value)
          ? { node: value as FunctionNode & AnyNode, find: this.findFunction }
          : undefined,
    }
    for (const name of names) this.#bindings.set(name, binding)
  }

  #initialize(name: string): void {
    const binding = this.#bindings.get(name)
    if (!binding) return void this.#values.set(name, readGlobal(this.trial, name))
    this.#values.set(name, standIn(this.trial, name, 'which is read before it has a value'))
    try {
      for (const [each, value] of Object.entries(binding.compute())) this.#values.set(each, value)
    } catch (error) {
      this.#values.set(
        name,
        standIn(this.trial, name, `which failed in ${this.code.shown}: ${inOneLine(error)}`),
      )
    }
    // Marked code ends with calls that note where each name is declared.
    for (const statement of this.#statements) if (notedName(statement) === name) this.execute(statement)
  }

  #changedBy(statement: AnyNode): Set<string> {
    const known = changes.get(statement)
    if (known) return known
    const changed = listChanged(statement, this.findFunction, this.#statements.flatMap(listAliases))
    changes.set(statement, changed)
    return changed
  }

  /** A statement that is not run may change an object. Trying a stand-in for the object shows whether that matters. */
  #doubt(name: string, value: unknown): object | undefined {
    if (typeof value !== 'object' || value === null || isMachine(value)) return undefined
    const statement = this.#statements.find((each) => {
      if (each.type !== 'ExpressionStatement' || each.end > this.position || this.#started.has(each))
        return false
      const { receiver, given } = listHandedOver(each, this.findFunction)
      // The methods that change a collection are known.
      if (receiver === name && !(Symbol.iterator in value)) return true
      return given.some((part) => rootName(part) === name && this.#mayBeObject(part))
    })
    if (!statement) return undefined
    const missing = { name, cause: 'which this statement may change, but the statement is not run' }
    const location = { file: this.code.shown, line: lineOf(statement) }
    return this.trial.ask({ missing, location }) ? standIn(this.trial, name, missing.cause) : undefined
  }

  /** Code that is given a text or a number cannot change the object that it came from. */
  #mayBeObject(part: AnyNode): boolean {
    try {
      return typeof this.evaluate(part) === 'object'
    } catch {
      return true
    }
  }

  /** By the time a function reads `let mode = 'light'` or `const states = {}`, another may have changed it. */
  #doubtLaterChange(name: string): object | undefined {
    const value = this.#values.get(name)
    // An object that statements have filled in is taken to be complete.
    const isSettled =
      isObject(value) && (typeof value === 'function' || isMachine(value) || this.#changed.has(name))
    if (!this.#bindings.has(name) || this.position !== Infinity || isSettled) return undefined
    if (!this.#statements.some((each) => listLaterChanged(each).has(name))) return undefined
    const missing = { name, cause: 'a variable that a function may have changed' }
    return this.trial.ask({ missing }) ? standIn(this.trial, name, missing.cause) : undefined
  }

  #run(node: AnyNode, complete: (text: string) => string, given?: unknown): unknown {
    const { library } = this.trial
    const run =
      compiled.get(node) ??
      library.untimed(() => compile(complete(instrument(this.code, node, listMakers(library, this.code)))))
    compiled.set(node, run)
    const { position } = this
    this.position = Math.min(position, node.start)
    try {
      return run.call(this.self, this.#names, given)
    } finally {
      this.position = position
    }
  }
}

const compile = (body: string): Compiled =>
  // eslint-disable-next-line @typescript-eslint/no-implied-eval
  new Function('__names', '__given', `with (__names) return (() => { ${body}\n})()`) as Compiled

function notedName(statement: AnyNode): string | undefined {
  if (statement.type !== 'ExpressionStatement' || statement.expression.type !== 'CallExpression')
    return undefined
  const call = statement.expression
  return calledName(call).startsWith('__notePlace') ? rootName(call.arguments[1]) : undefined
}
