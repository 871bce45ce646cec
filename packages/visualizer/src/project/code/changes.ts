// A declaration does not always give a value its last form: `states.idle = {}` may follow it. This file tells which
// statements change a name, so that they are run and the others, which may start a program, are not.
import type { AnyNode, Function as FunctionNode, Program } from 'acorn'
import { isFunction, walk } from '../../sources/syntax.ts'
import { boundNames, calledName, listRunning, rootName, unwrap } from './nodes.ts'

const CHANGES_ITS_OBJECT =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|clear|delete|(add|set|register|define)([A-Z].*)?)$/
const CHANGES_ITS_ARGUMENT = /^(assign|defineProperty|defineProperties|set|deleteProperty)$/
const HELPER_OBJECT = /^(Object|Reflect|_)$/
const ONLY_READS = /^(console|Object|JSON)\.|^__notePlace|\.(createMachine|log|debug|info)$/
const CHANGES_ANYWAY = /^(merge|mergeWith|extend|defaults|defaultsDeep)$/

/** Finds a function by its name. It has a `file` if that is not its caller's. */
export type FindFunction = (
  name: string,
) => { node: FunctionNode & AnyNode; file?: string; find: FindFunction } | undefined

/** A name of another file's. One that has a file already keeps it. */
export const nameIn = (file: string, name: string): string =>
  name.includes('\n') ? name : `${file}\n${name}`

function listTargets(node: AnyNode): string[] {
  if (node.type === 'AssignmentExpression') return [rootName(node.left), ...boundNames(node.left)]
  if (node.type === 'UpdateExpression') return [rootName(node.argument)]
  if (node.type === 'UnaryExpression' && node.operator === 'delete') return [rootName(node.argument)]
  if (node.type !== 'CallExpression') return []
  const method = calledName(node)
  const object = node.callee.type === 'MemberExpression' ? rootName(node.callee) : ''
  if (CHANGES_ANYWAY.test(method) || (HELPER_OBJECT.test(object) && CHANGES_ITS_ARGUMENT.test(method)))
    return [rootName(node.arguments[0])]
  return CHANGES_ITS_OBJECT.test(method) ? [object] : []
}

/** The names of the objects that a value is a part of, as `states` is in `Object.values(states)`. */
function listOwners(node: AnyNode | null | undefined): string[] {
  if (node?.type !== 'CallExpression') return [rootName(node)]
  if (/^(values|entries)$/.test(calledName(node)) && node.arguments[0]) return listOwners(node.arguments[0])
  return node.callee.type === 'MemberExpression' ? listOwners(node.callee.object) : []
}

/** The names that a node gives to parts of other objects, each with the names of those objects. */
export function listAliases(node: AnyNode): [alias: string, owners: string[]][] {
  const pair = (pattern: AnyNode | undefined, value: AnyNode | null | undefined): [string, string[]][] =>
    boundNames(pattern).map((alias) => [alias, listOwners(value)])
  if (node.type === 'VariableDeclarator' && node.init?.type !== 'CallExpression')
    return pair(node.id, node.init)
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
  const locals = listRunning(called.node.body).flatMap((each) =>
    each.type === 'VariableDeclarator' ? boundNames(each.id) : [],
  )
  const own = new Set([...parameters.flat(), ...locals])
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
    running.flatMap((node) => [...listTargets(node), ...listChangesOfCall(node, find, callers)]),
  )
  const known = [...aliases, ...running.flatMap(listAliases)]
  // A set's iterator reaches what is added on the way, so an alias of an alias is followed too.
  for (const name of changed)
    for (const [alias, owners] of known) if (alias === name) for (const owner of owners) changed.add(owner)
  return changed
}

/**
 * The names that a statement hands to code which is not looked into: `builder` in `builder.state('idle')`, and `states`
 * in `addStates(states)` if that function is a package's. It could as well start something, so it is not run.
 */
export function listHandedOver(
  statement: AnyNode,
  find: FindFunction,
): { receiver: string; given: string[] } {
  const given: string[] = []
  let node: AnyNode = statement.type === 'ExpressionStatement' ? statement.expression : statement
  let isCall = false
  for (; node.type === 'CallExpression' || node.type === 'MemberExpression';) {
    if (node.type === 'MemberExpression') node = node.object
    else {
      isCall = true
      const isKnown = node.callee.type === 'Identifier' && find(node.callee.name)
      if (!isKnown && !ONLY_READS.test(`${rootName(node.callee)}.${calledName(node)}`))
        given.push(...node.arguments.flatMap((each) => (each.type === 'Identifier' ? each.name : [])))
      node = node.callee
    }
  }
  return { receiver: isCall ? rootName(node) : '', given }
}

const laterAssigned = new WeakMap<AnyNode, Set<string>>()

/** The names that a file declares with `let` or `var` at its top, and that its functions give new values. */
export function listLaterAssigned(program: Program): Set<string> {
  const known = laterAssigned.get(program)
  if (known) return known
  const variables = program.body
    .map(unwrap)
    .flatMap((node) =>
      node.type === 'VariableDeclaration' && node.kind !== 'const' ? node.declarations : [],
    )
    .flatMap(({ id }) => boundNames(id))
  const assigned = new Set<string>()
  if (variables.length > 0)
    walk(program, (node, ancestors) => {
      if (node.type !== 'AssignmentExpression' || node.operator !== '=' || !ancestors.some(isFunction)) return
      for (const name of boundNames(node.left)) if (variables.includes(name)) assigned.add(name)
    })
  laterAssigned.set(program, assigned)
  return assigned
}
