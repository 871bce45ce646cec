import type { AnyNode } from 'acorn'
import { isFunction, walk } from '../../sources/syntax.ts'
import type { Library } from '../code/library.ts'
import { calledName, nameOf, runsAtOnce } from '../code/nodes.ts'
import type { Code } from '../code/parse.ts'
import { listNames, type Spot } from './seeds.ts'

/** Code that gives a machine's function its arguments. `callee` has to be tested, since only its name is known to fit. */
export interface Caller extends Spot {
  callee?: AnyNode
}

function listCalls(code: Code, name: string): Caller[] {
  const aliases = code.program.body
    .flatMap((node) => (node.type === 'ImportDeclaration' ? node.specifiers : []))
    .filter((each) => each.type === 'ImportSpecifier' && nameOf(each.imported) === name)
  const names = [name, ...aliases.map(({ local }) => local.name)]
  const calls: Caller[] = []
  walk(code.program, (node, ancestors) => {
    if ('callee' in node && names.includes(calledName(node)))
      calls.push(widen({ code, node, ancestors, callee: node.callee }))
  })
  return calls
}

const repeats = (node: AnyNode, inner: AnyNode | undefined): boolean =>
  /^For/.test(node.type) || (inner !== undefined && isFunction(inner) && runsAtOnce(inner, node))

/** The outermost loop around a spot, within its function. It gives the spot its values. */
function findLoop({ code, ancestors }: Spot): Spot | undefined {
  const end = ancestors.findIndex(
    (node, index) => isFunction(node) && !runsAtOnce(node, ancestors[index + 1]),
  )
  const index = ancestors
    .slice(0, end < 0 ? undefined : end)
    .findLastIndex((node, at) => repeats(node, ancestors[at - 1]))
  const node = ancestors[index]
  return node && { code, node, ancestors: ancestors.slice(index + 1) }
}

const widen = (caller: Caller): Caller => ({ ...caller, ...findLoop(caller) })

/** The loop that a `createMachine` is in, and the calls of its function in the files that are being searched. */
export function listCallers(library: Library, site: Spot): Caller[] {
  const loop = findLoop(site)
  const { code, ancestors } = loop ?? site
  const inside = ancestors.findIndex(isFunction)
  const names = inside < 0 ? [] : listNames({ code, node: site.node, ancestors: ancestors.slice(inside) })
  const calls = names
    .filter((name) => name !== 'default')
    .flatMap((name) => library.mentioning(name).flatMap((each) => listCalls(each, name)))
  return [...(loop ? [loop] : []), ...calls]
}
