import { tsPlugin } from '@sveltejs/acorn-typescript'
import { Parser, type AnyNode, type Program, type Property } from 'acorn'

const plain = Parser.extend(tsPlugin())
const withJsx = Parser.extend(tsPlugin({ jsx: true }))

/** A file of code, or one script block of a component. */
export interface Script {
  text: string
  /** Where the text starts in its file. */
  offset: number
  program: Program
}

/** Comments are matched too, so that a script inside one is passed over. */
export const SCRIPT_BLOCK = /<!--[^]*?-->|(<script(?:\s(?:"[^"]*"|'[^']*'|[^"'>])*)?>)([^]*?)<\/script>/g

function parseScript(text: string, offset: number, language: string): Script {
  // In these files `<T>value` is a cast.
  const parser = /^[cm]?ts$/.test(language) ? plain : withJsx
  const program = parser.parse(text, { ecmaVersion: 'latest', sourceType: 'module', locations: true })
  return { text, offset, program }
}

/** Parses JavaScript, TypeScript, JSX or the scripts of a Vue component. It throws a SyntaxError if it cannot. */
export function parseScripts(file: string, text: string): Script[] {
  const extension = file.slice(file.lastIndexOf('.') + 1)
  if (extension !== 'vue') return [parseScript(text, 0, extension)]
  return [...text.matchAll(SCRIPT_BLOCK)].flatMap(({ 1: tag, 2: code, index }) =>
    tag && code ? [parseScript(code, index + tag.length, /\blang=["']?(\w+)/.exec(tag)?.[1] ?? 'js')] : [],
  )
}

const isNode = (value: unknown): value is AnyNode =>
  typeof value === 'object' && value !== null && 'type' in value

/** Visits a node and everything inside it. `ancestors` starts with the node's parent. */
export function walk(
  node: AnyNode,
  visit: (node: AnyNode, ancestors: AnyNode[]) => void,
  ancestors: AnyNode[] = [],
): void {
  visit(node, ancestors)
  const inside = [node, ...ancestors]
  // This runs for every node of every file, and `flat()` would take most of its time.
  for (const value of Object.values(node))
    for (const child of Array.isArray(value) ? value : [value]) if (isNode(child)) walk(child, visit, inside)
}

/** The name of a property, unless it is computed. */
export function keyOf(node: AnyNode): string | undefined {
  if (node.type !== 'Property' || node.computed) return undefined
  if (node.key.type === 'Identifier') return node.key.name
  return node.key.type === 'Literal' ? String(node.key.value) : undefined
}

/** The properties of an object literal that have plain names, by name. */
export function listProperties(node: AnyNode | undefined): [name: string, property: Property][] {
  if (node?.type !== 'ObjectExpression') return []
  return node.properties.flatMap((property): [string, Property][] => {
    const key = keyOf(property)
    return key !== undefined && property.type === 'Property' ? [[key, property]] : []
  })
}

/** The names that a top-level statement gives to constants or to a function. */
export function declaredNames(statement: AnyNode): string[] {
  const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement
  if (node?.type === 'FunctionDeclaration') return node.id ? [node.id.name] : []
  if (node?.type !== 'VariableDeclaration' || node.kind !== 'const') return []
  return node.declarations.flatMap(({ id, init }) => (id.type === 'Identifier' && init ? [id.name] : []))
}

export const isFunction = ({ type }: AnyNode): boolean => /Function(Expression|Declaration)$/.test(type)

export const isTypeWrapper = ({ type }: AnyNode): boolean => /^TS(As|Satisfies)Expression$/.test(type)
