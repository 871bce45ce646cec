import type { AnyNode, Identifier, Literal } from 'acorn'
import { isFunction } from '../../sources/syntax.ts'

/** The methods of arrays and collections that call a function at once. */
const ITERATES = /^(forEach|map|flatMap|reduce|from)$/

export const childrenOf = (node: AnyNode): AnyNode[] =>
  ([] as unknown[])
    .concat(...(Object.values(node) as unknown[]))
    .filter((child: unknown): child is AnyNode => typeof (child as AnyNode | null)?.type === 'string')

export const nameOf = (node: Identifier | Literal): string =>
  node.type === 'Identifier' ? node.name : String(node.value)

/** The last name in `a`, `a.b`, `a['b']` or `(0, a.b)`. */
export function lastName(node: AnyNode | null | undefined): string {
  if (node?.type === 'Identifier') return node.name
  if (node?.type === 'PrivateIdentifier') return `#${node.name}`
  if (node?.type === 'SequenceExpression') return lastName(node.expressions.at(-1))
  if (node?.type !== 'MemberExpression') return ''
  if (!node.computed) return lastName(node.property)
  return node.property.type === 'Literal' ? nameOf(node.property) : ''
}

/** The first name in `a` or `a.b[c]`. */
export function rootName(node: AnyNode | null | undefined): string {
  if (node?.type === 'MemberExpression') return rootName(node.object)
  if (node?.type === 'ChainExpression') return rootName(node.expression)
  return node?.type === 'Identifier' ? node.name : ''
}

/** The name of the function that a node calls, if it is a call. */
export const calledName = (node: AnyNode | null | undefined): string =>
  node?.type === 'CallExpression' || node?.type === 'NewExpression' ? lastName(node.callee) : ''

/** The names that a pattern such as `{ a, b: [c] }` binds. */
export function boundNames(node: AnyNode | null | undefined): string[] {
  if (node?.type === 'Identifier') return [node.name]
  if (node?.type === 'AssignmentPattern') return boundNames(node.left)
  if (node?.type === 'Property') return boundNames(node.value)
  return node && /^(ObjectPattern|ArrayPattern|RestElement)$/.test(node.type)
    ? childrenOf(node).flatMap(boundNames)
    : []
}

/** A statement without the `export` before it. */
export const unwrap = (statement: AnyNode): AnyNode =>
  statement.type === 'ExportNamedDeclaration' || statement.type === 'ExportDefaultDeclaration'
    ? (statement.declaration ?? statement)
    : statement

/** Whether a function is called as soon as the code around it runs. */
export const runsAtOnce = (inner: AnyNode, parent: AnyNode | undefined): boolean =>
  parent?.type === 'CallExpression' && (parent.callee === inner || ITERATES.test(calledName(parent)))

/** A node, and all inside it that runs when it does. */
export function listRunning(first: AnyNode, around?: AnyNode): AnyNode[] {
  const running: AnyNode[] = []
  function visit(node: AnyNode, parent?: AnyNode): void {
    if (node.type === 'ClassBody' || (isFunction(node) && !runsAtOnce(node, parent))) return
    running.push(node)
    for (const child of childrenOf(node)) visit(child, node)
  }
  visit(first, around)
  return running
}

/** In a chain of calls, this is the line of the last method's name. */
export function lineOfCall(node: AnyNode): number {
  const isMethod = node.type === 'CallExpression' && node.callee.type === 'MemberExpression'
  return (isMethod ? node.callee.loc?.end.line : node.loc?.start.line) ?? 1
}

/** The name that a declaration, a member or an assignment gives to what is in it. */
export function givenName(node: AnyNode | undefined): string {
  if (node?.type === 'ExportDefaultDeclaration') return 'default'
  if (node?.type === 'AssignmentExpression') return lastName(node.left)
  if (node && 'key' in node)
    return node.type === 'MethodDefinition' && node.kind === 'constructor' ? '' : lastName(node.key)
  return node && 'id' in node ? lastName(node.id) : ''
}
