import type { AnyNode, ObjectExpression } from 'acorn'
import MagicString, { type SourceMap } from 'magic-string'
import { mayBeChartPart, mayHoldChart } from './candidates.ts'
import { REGISTRY, type Entry, type Span } from './registry.ts'
import { declaredNames, isFunction, isTypeWrapper, keyOf, parseScripts, walk, type Script } from './syntax.ts'

// A chart is put together from many objects in many files, so its text cannot be found by reading one of them. Instead
// each literal is passed through a function that tells the registry where it is written, and returns it untouched.

/** Whether a node only passes an object on, as `satisfies` and `appSetup.createStateConfig()` do. */
const isWrapper = (node: AnyNode): boolean =>
  isTypeWrapper(node) ||
  (node.type === 'CallExpression' &&
    node.callee.type === 'MemberExpression' &&
    node.callee.object.type === 'Identifier')

/** An object is shown with what names it, if anything does: its key, its declaration or the method that takes it. */
function withName(object: AnyNode, ancestors: AnyNode[]): Span {
  const [parent, declaration, exported] = ancestors.slice(ancestors.findIndex((node) => !isWrapper(node)))
  if (parent?.type === 'CallExpression' && parent.callee.type === 'MemberExpression')
    return [parent.callee.property.start, parent.end]
  let named = parent?.type === 'Property' ? parent : object
  if (parent?.type === 'VariableDeclarator' && declaration)
    named = exported?.type === 'ExportNamedDeclaration' ? exported : declaration
  return [named.start, named.end]
}

const listEntries = ({ properties }: ObjectExpression): Entry[] =>
  properties.flatMap((property): Entry[] => {
    if (property.type === 'SpreadElement') return ['...']
    const key = keyOf(property)
    return key === undefined
      ? []
      : [[key, property.start, property.end, property.value.type === 'Identifier']]
  })

function findLiterals({ program }: Script): Map<AnyNode, Span> {
  const literals = new Map<AnyNode, Span>()
  walk(program, (node, ancestors) => {
    if (node.type === 'ObjectExpression' && mayBeChartPart(node, ancestors, literals))
      literals.set(node, withName(node, ancestors))
    if (node.type !== 'AwaitExpression' && node.type !== 'YieldExpression') return
    // The registry could not tell whose spreads it had seen, if a literal paused half made.
    const boundary = ancestors.findIndex(isFunction)
    for (const around of boundary < 0 ? ancestors : ancestors.slice(0, boundary)) literals.delete(around)
  })
  return literals
}

function markScript(output: MagicString, file: string, script: Script, index: number): void {
  const { text, offset, program } = script
  const note = `__notePlace${index}`
  // A function's text may be run elsewhere, such as in a worker that is made from it, where there is nothing to call.
  const noteIfHere = `(typeof ${note} === "function" ? ${note} : (_, value) => value)`
  function wrap({ start, end }: AnyNode, method: string, ...details: unknown[]): void {
    output.appendRight(offset + start, ` ${noteIfHere}("${method}", (`)
    output.prependLeft(offset + end, `), ${JSON.stringify(details)})`)
  }

  const literals = findLiterals(script)
  const spreads = new Map<AnyNode, number>()
  walk(program, (node) => {
    const owner = spreads.get(node)
    if (owner !== undefined) wrap(node, 'spread', owner)
    const span = literals.get(node)
    if (!span || node.type !== 'ObjectExpression') return
    wrap(node, 'literal', node.start, span, listEntries(node))
    for (const property of node.properties)
      if (property.type === 'SpreadElement') spreads.set(property.argument, node.start)
  })
  if (literals.size === 0 && !text.includes('xstate')) return

  const declarations = program.body.flatMap((statement) =>
    declaredNames(statement).map(
      (name) => `${note}("declared", ${name}, [${statement.start}, ${statement.end}]);`,
    ),
  )
  // The module carries its own text, so what is shown is what runs, even after the file has changed. It is encoded so
  // that no other tool takes any of it for code.
  const firstLine = output.original.slice(0, offset).split('\n').length
  const origin = JSON.stringify([file, firstLine, encodeURIComponent(text)])
  output.appendRight(
    offset + text.length,
    `\n;${declarations.join('')}function ${note}(method, value, details) { ` +
      `globalThis[Symbol.for("${REGISTRY}")]?.[method](${origin}, value, ...details); return value }`,
  )
}

/**
 * Returns a module's code with its places marked, or undefined if it holds no part of a chart. `file` is the name to
 * show, and its extension tells the language. The code does what it did before, whether or not places are being noted.
 * It throws a SyntaxError if the text cannot be parsed.
 */
export function markPlaces(file: string, text: string): { code: string; map: SourceMap } | undefined {
  if (!mayHoldChart(text)) return undefined
  const output = new MagicString(text)
  for (const [index, script] of parseScripts(file, text).entries()) markScript(output, file, script, index)
  if (!output.hasChanged()) return undefined
  return { code: output.toString(), map: output.generateMap({ hires: 'boundary' }) }
}
