import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { AnyNode } from 'acorn'
import type { Place } from './registry.ts'
import { declaredNames, listProperties, parseScripts, walk } from './syntax.ts'

/** An implementation that a file gives a machine in place of the one in its `setup()`. */
export interface Provided {
  /** The name by which the file knows the machine. */
  machine: string
  /** This is `actors`, `actions` or `guards`. */
  group: string
  key: string
  place: Place
}

interface Module {
  file: string
  statements: AnyNode[]
  placeOf: (node: AnyNode) => Place
}

function readModules(file: string): Module[] {
  const whole = readFileSync(file, 'utf8')
  return parseScripts(file, whole).map(({ text, offset, program }) => ({
    file,
    statements: program.body,
    placeOf: ({ start, end }) => ({
      origin: [file, whole.slice(0, offset).split('\n').length, encodeURIComponent(text)],
      start,
      end,
    }),
  }))
}

/** Finds the top-level declaration of a name, in its file or in the file of the project that it comes from. */
function findDeclaration({ file, statements, placeOf }: Module, name: string): Place | undefined {
  for (const statement of statements) {
    if (declaredNames(statement).includes(name)) return placeOf(statement)
    if (statement.type !== 'ImportDeclaration' || !/^[.#]/.test(String(statement.source.value))) continue
    const specifier = statement.specifiers.find(({ local }) => local.name === name)
    if (specifier?.type !== 'ImportSpecifier' || specifier.imported.type !== 'Identifier') continue
    const [origin] = readModules(createRequire(file).resolve(String(statement.source.value)))
    return origin && findDeclaration(origin, specifier.imported.name)
  }
  return undefined
}

function readProvideCall(module: Module, node: AnyNode): Provided[] {
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return []
  const { object, property: method } = node.callee
  if (object.type !== 'Identifier' || method.type !== 'Identifier' || method.name !== 'provide') return []
  return listProperties(node.arguments[0]).flatMap(([group, implementations]) =>
    listProperties(implementations.value).map(([key, property]) => {
      const { value } = property
      const declared = value.type === 'Identifier' ? findDeclaration(module, value.name) : undefined
      return { machine: object.name, group, key, place: declared ?? module.placeOf(property) }
    }),
  )
}

/** Reads the `someMachine.provide({ … })` calls in a file that cannot be run, such as one that needs a browser. */
export function findProvided(file: string): Provided[] {
  const found: Provided[] = []
  for (const module of readModules(file))
    for (const statement of module.statements)
      walk(statement, (node) => found.push(...readProvideCall(module, node)))
  return found
}
