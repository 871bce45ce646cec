import type { Source } from 'crosshatch-visualizer/panel'
import { readFileSync } from 'node:fs'
import { relative } from 'node:path'
import { parseSync, type ESTree, type ParseResult } from 'vite'

/** Where something is written. The offsets count the characters of the file. */
export interface Place {
  file: string
  start: number
  end: number
}

export interface SourceFile {
  file: string
  text: string
  program: ESTree.Program
  comments: ParseResult['comments']
}

export function parseFile(file: string): SourceFile {
  const text = readFileSync(file, 'utf8')
  const { program, comments } = parseSync(file, text)
  return { file, text, program, comments }
}

const isNode = (value: unknown): value is ESTree.Node =>
  typeof value === 'object' && value !== null && 'type' in value

/** Visits a node and everything inside it. `ancestors` starts with the node's parent. */
export function walk(
  node: ESTree.Node,
  visit: (node: ESTree.Node, ancestors: ESTree.Node[]) => void,
  ancestors: ESTree.Node[] = [],
): void {
  visit(node, ancestors)
  const inside = [node, ...ancestors]
  for (const child of Object.values(node).flat()) if (isNode(child)) walk(child, visit, inside)
}

type NamedProperty = [name: string, property: Exclude<ESTree.ObjectPropertyKind, ESTree.SpreadElement>]

/** The properties of an object literal that have plain names, by name. */
export function listProperties(node: ESTree.Node | undefined): NamedProperty[] {
  if (node?.type !== 'ObjectExpression') return []
  return node.properties.flatMap((property): NamedProperty[] => {
    if (property.type !== 'Property' || property.computed) return []
    if (property.key.type === 'Identifier') return [[property.key.name, property]]
    return property.key.type === 'Literal' ? [[String(property.key.value), property]] : []
  })
}

function readDocComment({ text, comments }: SourceFile, start: number): string | undefined {
  const comment = comments.findLast(({ end }) => end <= start)
  if (comment?.type !== 'Block' || !comment.value.startsWith('*')) return undefined
  if (text.slice(comment.end, start).trim() !== '') return undefined
  return comment.value
    .replace(/(^|\n)\s*\*/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()
}

/** The code at a place, without the indentation of its first line, and the doc comment above it. */
export function readSource(sourceFile: SourceFile, { start, end }: Place, root: string): Source {
  const linesBefore = sourceFile.text.slice(0, start).split('\n')
  const margin = /^ */.exec(linesBefore.at(-1) ?? '')?.[0] ?? ''
  return {
    description: readDocComment(sourceFile, start),
    file: relative(root, sourceFile.file).replaceAll('\\', '/'),
    line: linesBefore.length,
    code: sourceFile.text.slice(start, end).replaceAll('\r', '').replaceAll(`\n${margin}`, '\n'),
  }
}
