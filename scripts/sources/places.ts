import type { ESTree } from 'vite'
import { listProperties, walk, type Place, type SourceFile } from './syntax.ts'

// A chart is put together from many objects in many files, so its text cannot be found by reading one of them.
// Instead the machines are run with every object literal carrying its own place, and those of its properties. The
// places are under symbols, which XState does not list but which a spread copies.

type Span = Pick<Place, 'start' | 'end'>

const OWN_PLACE = 'place'
const propertyPlace = (key: string): string => `place of ${key}`

const readPlace = (value: unknown, name: string): Place | undefined =>
  typeof value === 'object' && value !== null
    ? (Reflect.get(value, Symbol.for(name)) as Place | undefined)
    : undefined

export const placeOfObject = (value: unknown): Place | undefined => readPlace(value, OWN_PLACE)

export const placeOfProperty = (holder: object, key: string): Place | undefined =>
  readPlace(holder, propertyPlace(key))

/** Whether a node only passes an object on, as `satisfies` and `appSetup.createStateConfig()` do. */
const isWrapper = (node: ESTree.Node): boolean =>
  node.type === 'TSAsExpression' ||
  node.type === 'TSSatisfiesExpression' ||
  (node.type === 'CallExpression' &&
    node.callee.type === 'MemberExpression' &&
    node.callee.object.type === 'Identifier')

/** An object is shown with what names it, if anything does: its key, its declaration or the method that takes it. */
function withName(object: ESTree.Node, ancestors: ESTree.Node[]): Span {
  const [parent, declaration, exported] = ancestors.slice(ancestors.findIndex((node) => !isWrapper(node)))
  if (parent?.type === 'Property') return parent
  if (parent?.type === 'CallExpression' && parent.callee.type === 'MemberExpression')
    return { start: parent.callee.property.start, end: parent.end }
  if (parent?.type !== 'VariableDeclarator' || !declaration) return object
  return exported?.type === 'ExportNamedDeclaration' ? exported : declaration
}

/** Returns a file's text with the places added to its object literals. */
export function addPlaces({ file, text, program }: SourceFile): string {
  const insertions: { offset: number; code: string }[] = []
  const entry = (name: string, { start, end }: Span): string =>
    `, [Symbol.for(${JSON.stringify(name)})]: ${JSON.stringify({ file, start, end })}`

  walk(program, (node, ancestors) => {
    const last = node.type === 'ObjectExpression' && node.properties.at(-1)
    if (!last) return
    // Each place follows its property, so that a later spread replaces both or neither.
    for (const [key, property] of listProperties(node))
      insertions.push({ offset: property.end, code: entry(propertyPlace(key), property) })
    insertions.push({ offset: last.end, code: entry(OWN_PLACE, withName(node, ancestors)) })
  })

  insertions.sort((a, b) => a.offset - b.offset)
  const pieces = insertions.map(
    ({ offset, code }, index) => text.slice(insertions[index - 1]?.offset, offset) + code,
  )
  return pieces.join('') + text.slice(insertions.at(-1)?.offset)
}
