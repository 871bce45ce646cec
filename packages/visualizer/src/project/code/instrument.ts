// A stand-in is an object, so JavaScript would take it for true, and for unequal to everything, without telling anyone.
// Code is therefore rewritten to pass its conditions through the functions in ../run/helpers.ts.
import type { AnyNode } from 'acorn'
import MagicString from 'magic-string'
import { isFunction, walk } from '../../sources/syntax.ts'
import { calledName, lineOfCall } from './nodes.ts'
import { HELPERS, lineOf, type Code } from './parse.ts'

/** Each attempt is a function inside the last, and V8 takes many seconds to compile hundreds of those. */
const DEEPEST_ATTEMPT = 120

const COMPARES = /^([=!]==?|[<>]=?|in|instanceof)$/
const LOOKS_UP = /^(Boolean|isArray|includes|indexOf|has|hasOwn|get|startsWith|endsWith|test)$/
const FILTERS = /^(filter|find|findIndex|findLast|some|every)$/

/** What the `#` of a private name becomes. */
export const PRIVATE = '__private__'

const at = (node: AnyNode): string => `[${lineOf(node)}, ${node.end}]`

const inserted = (text: string): string => ` /*<*/${text}/*>*/`
// The text of an arrow function may end before the comment that closes its last insertion.
const INSERTED = / \/\*<\*\/.*?(\/\*>\*\/|$)/g
const MARKS = / \(typeof __notePlace\d+ .*? => value\)\("\w+", \(|\), \[\d+(,\[\d+,\d+\],\[.*?\])?\]\)/g

// eslint-disable-next-line @typescript-eslint/unbound-method
const { toString } = Function.prototype

/** Labels are made from the text of functions, so from now on that text is given as it was before it was rewritten. */
export function hideInsertions(): void {
  Function.prototype.toString = function () {
    return toString.call(this).replace(INSERTED, '').replace(MARKS, '').replaceAll(PRIVATE, '#')
  }
}

/** Whether a value is a function with the `createMachine` of a certain line inside it. */
export const holdsSite = (value: unknown, line: number): boolean =>
  typeof value === 'function' && toString.call(value).includes(`${HELPERS}.site(${line},`)

/** The whole of a chain such as `a[b].c()`, unless it is assigned to. Wrapping less would change what it means. */
function wholeChain(node: AnyNode, [parent, ...others]: AnyNode[]): AnyNode | undefined {
  if (!parent) return node
  const { object, callee, left, tag } = parent as unknown as Record<string, unknown>
  if (parent.type === 'ChainExpression' || object === node || callee === node || tag === node)
    return wholeChain(parent, others)
  const isTarget =
    (left === node && /^(Assignment|For)/.test(parent.type)) ||
    /^(UpdateExpression|ArrayPattern|RestElement)$/.test(parent.type) ||
    others[0]?.type === 'ObjectPattern' ||
    (parent.type === 'UnaryExpression' && parent.operator === 'delete')
  return isTarget ? undefined : node
}

/** Lists the calls to put around each node, the outermost first. Each lacks only its last argument. */
function planCalls(root: AnyNode, makers: Set<string>): Map<AnyNode, string[]> {
  const calls = new Map<AnyNode, string[]>()
  function wrap(node: AnyNode | null | undefined, call: string): void {
    if (node && !/^(SpreadElement|PrivateIdentifier)$/.test(node.type))
      calls.set(node, [...(calls.get(node) ?? []), call])
  }
  function watch(whole: AnyNode | undefined, helper: string, operands: AnyNode[]): void {
    const open = operands.filter(({ type }) => type !== 'Literal')
    if (!whole || open.length === 0) return
    wrap(whole, `${helper}(${at(whole)}, ${HELPERS}.begin(), `)
    for (const operand of open) wrap(operand, 'operand(')
  }

  walk(root, (node, ancestors) => {
    const test = `test(${at(node)}, `
    if (node.type === 'SwitchCase') wrap(node.test, `option(${at(node)}, `)
    else if ('test' in node) wrap(node.test, test)
    if (node.type === 'SwitchStatement') wrap(node.discriminant, 'subject(')
    if (node.type === 'LogicalExpression') wrap(node.left, test)
    if (node.type === 'UnaryExpression' && node.operator === '!') wrap(node.argument, test)
    if (node.type === 'UnaryExpression' && node.operator === 'typeof') watch(node, 'derive', [node.argument])
    if (node.type === 'BinaryExpression' && COMPARES.test(node.operator))
      watch(node, 'compare', [node.left, node.right])
    if (node.type === 'MemberExpression' && node.computed)
      watch(wholeChain(node, ancestors), 'member', [node.property])
    if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return
    const isShallowProperty = ancestors[0]?.type === 'Property' && ancestors.length < DEEPEST_ATTEMPT
    if (isShallowProperty && !ancestors.some(isFunction) && !isFunction(root))
      wrap(node, `attempt(${at(node)}, () => `)
    if (makers.has(calledName(node))) wrap(node, `site(${lineOfCall(node)}, `)
    if (LOOKS_UP.test(calledName(node))) watch(wholeChain(node, ancestors), 'derive', node.arguments)
    if (FILTERS.test(calledName(node))) wrap(node.arguments[0], `predicate(${at(node)}, `)
  })
  return calls
}

/** The text of a node, rewritten so that it can run by itself, with no `await` of its own. */
export function instrument(code: Code, root: AnyNode, makers: Set<string>): string {
  const output = new MagicString(code.text)
  const calls = planCalls(root, makers)
  walk(root, (node, ancestors) => {
    const { start, end } = node
    const around = calls.get(node) ?? []
    if (node.type === 'AwaitExpression' && !ancestors.some(isFunction)) {
      output.update(start, start + 'await'.length, ' ')
      around.push(`awaited(${at(node)}, `)
    }
    for (const call of around) {
      output.appendRight(start, inserted(`${HELPERS}.${call}(`))
      output.prependLeft(end, inserted('))'))
    }
    // Outside its class, a private name is a syntax error.
    if (node.type === 'PrivateIdentifier' && !ancestors.some(({ type }) => type === 'ClassBody'))
      output.update(start, start + 1, PRIVATE)
    if (node.type === 'ImportExpression' || (node.type === 'MetaProperty' && node.meta.name === 'import'))
      output.appendRight(start, inserted(`${HELPERS}.`))
  })
  return output.slice(root.start, root.end)
}
