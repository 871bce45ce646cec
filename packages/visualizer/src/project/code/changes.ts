// A declaration does not always give a value its last form: `states.idle = {}` may follow it. This file tells which
// statements change a name, so that they are run and the others, which may start a program, are not.
import type { AnyNode, Function as FunctionNode } from 'acorn'
import { isFunction, walk } from '../../sources/syntax.ts'
import { boundNames, calledName, listRunning, rootName } from './nodes.ts'

const CHANGES_ITS_OBJECT =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|clear|delete|(add|set|register|define)([A-Z].*)?)$/
const CHANGES_ITS_ARGUMENT = /^(assign|defineProperty|defineProperties|set|deleteProperty)$/
const HELPER_OBJECT = /^(Object|Reflect|_)$/
const ONLY_READS = /^(console|Object|JSON)\.|^__notePlace|\.(createMachine|log|debug|info)$/
const PICKS_A_PART = /^(find|findLast|at|get)$/
const CHANGES_ANYWAY = /^(merge|mergeWith|extend|defaults|defaultsDeep)$/

/** Finds a function by its name. It has a `file` if that is not its caller's. */
export type FindFunction = (
  name: string,
) => { node: FunctionNode & AnyNode; file?: string; find: FindFunction } | undefined

/** A name of another file's. One that has a file already keeps it. */
export const nameIn = (file: string, name: string): string =>
  name.includes('\n') ? name : `${file}\n${name}`

/** The expressions whose values a node changes. */
export function listTargets(node: AnyNode): AnyNode[] {
  if (node.type === 'AssignmentExpression') return [node.left]
  if (node.type === 'UpdateExpression') return [node.argument]
  if (node.type === 'UnaryExpression' && node.operator === 'delete') return [node.argument]
  if (node.type !== 'CallExpression') return []
  const method = calledName(node)
  const object = node.callee.type === 'MemberExpression' ? node.callee.object : undefined
  const isHelper = HELPER_OBJECT.test(rootName(object)) && CHANGES_ITS_ARGUMENT.test(method)
  if (CHANGES_ANYWAY.test(method) || isHelper) return node.arguments.slice(0, 1)
  return object && CHANGES_ITS_OBJECT.test(method) ? [object] : []
}

const listTargetNames = (node: AnyNode): string[] =>
  listTargets(node).flatMap((target) => [...listOwners(target), ...boundNames(target)])

/** The names that a function declares for itself. */
const listLocals = ({ params, body }: FunctionNode): string[] =>
  [
    ...params,
    ...listRunning(body).flatMap((each) => (each.type === 'VariableDeclarator' ? each.id : [])),
  ].flatMap(boundNames)

/** The names of the objects that a value is a part of, as `states` is in `Object.values(states)`. */
function listOwners(node: AnyNode | null | undefined): string[] {
  if (node?.type === 'MemberExpression') return listOwners(node.object)
  if (node?.type !== 'CallExpression') return [rootName(node)]
  if (/^(values|entries)$/.test(calledName(node)) && node.arguments[0]) return listOwners(node.arguments[0])
  return node.callee.type === 'MemberExpression' ? listOwners(node.callee.object) : []
}

/** The names that a node gives to parts of other objects, each with the names of those objects. */
export function listAliases(node: AnyNode): [alias: string, owners: string[]][] {
  const pair = (pattern: AnyNode | undefined, value: AnyNode | null | undefined): [string, string[]][] =>
    boundNames(pattern).map((alias) => [alias, listOwners(value)])
  if (node.type === 'VariableDeclarator')
    return node.init?.type !== 'CallExpression' || PICKS_A_PART.test(calledName(node.init))
      ? pair(node.id, node.init)
      : []
  if (node.type === 'ForOfStatement' && node.left.type === 'VariableDeclaration')
    return pair(node.left.declarations[0]?.id, node.right)
  if (node.type !== 'CallExpression') return []
  const [callback] = node.arguments
  return callback && 'params' in callback ? pair(callback.params[0], node) : []
}

function listChangesOfCall(node: AnyNode, find: FindFunction, callers: AnyNode[]): string[] {
  if (node.type !== 'CallExpression') return []
  // In `names.forEach(add)`, the function is not written in place.
  const named = calledName(node) === 'forEach' ? node.arguments[0] : node.callee
  const called = named?.type === 'Identifier' ? find(named.name) : undefined
  if (!called || callers.includes(called.node)) return []
  const changed = listChanged(called.node.body, called.find, [], [...callers, called.node])
  const parameters = called.node.params.map(boundNames)
  const own = new Set(listLocals(called.node))
  return [
    ...node.arguments
      .filter((_, index) => parameters[index]?.some((name) => changed.has(name)))
      .map(rootName),
    ...[...changed]
      .filter((name) => !own.has(name))
      .map((name) => (called.file ? nameIn(called.file, name) : name)),
  ]
}

/** The names whose values may change when a statement runs. `aliases` are those of the statements around it. */
export function listChanged(
  statement: AnyNode,
  find: FindFunction,
  aliases: ReturnType<typeof listAliases> = [],
  callers: AnyNode[] = [],
): Set<string> {
  const running = listRunning(statement)
  const changed = new Set(
    running.flatMap((node) => [...listTargetNames(node), ...listChangesOfCall(node, find, callers)]),
  )
  const known = [...aliases, ...running.flatMap(listAliases)]
  // A set's iterator reaches what is added on the way, so an alias of an alias is followed too.
  for (const name of changed)
    for (const [alias, owners] of known) if (alias === name) for (const owner of owners) changed.add(owner)
  return changed
}

/**
 * What a statement hands to code which is not looked into: `builder` in `builder.state('idle')`, and `states.idle` in
 * `addEvents(states.idle)` if that function is a package's. It could as well start something, so it is not run.
 */
export function listHandedOver(
  statement: AnyNode,
  find: FindFunction,
): { receiver: string; given: AnyNode[] } {
  const given: AnyNode[] = []
  let node: AnyNode = statement.type === 'ExpressionStatement' ? statement.expression : statement
  let isCall = false
  for (; node.type === 'CallExpression' || node.type === 'MemberExpression';) {
    if (node.type === 'MemberExpression') node = node.object
    else {
      isCall = true
      const isKnown = node.callee.type === 'Identifier' && find(node.callee.name)
      if (!isKnown && !ONLY_READS.test(`${rootName(node.callee)}.${calledName(node)}`))
        given.push(...node.arguments.filter((each) => !listRunning(each).some(calledName)))
      node = node.callee
    }
  }
  return { receiver: isCall ? rootName(node) : '', given }
}

const laterChanged = new WeakMap<AnyNode, Set<string>>()

/** The names from outside a statement that its functions change when they are called. Counting up is left out. */
export function listLaterChanged(statement: AnyNode): Set<string> {
  const known = laterChanged.get(statement)
  if (known) return known
  const changed = new Set<string>()
  const locals = new Map<AnyNode, string[]>()
  walk(statement, (node, ancestors) => {
    if (isFunction(node)) locals.set(node, listLocals(node as FunctionNode))
    const names = 'operator' in node && /^[-+]/.test(node.operator) ? [] : listTargetNames(node)
    if (names.length === 0 || !ancestors.some(isFunction)) return
    for (const name of names)
      if (!ancestors.some((each) => locals.get(each)?.includes(name))) changed.add(name)
  })
  laterChanged.set(statement, changed)
  return changed
}
