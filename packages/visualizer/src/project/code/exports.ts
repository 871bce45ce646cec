import type { AnyNode } from 'acorn'
import { boundNames, nameOf } from './nodes.ts'
import { lineOf, type Code } from './parse.ts'

export interface Export {
  /** Its name in this file, or in the one that it comes from. A whole module is `*`. */
  name: string
  from?: string
  line: number
}

export interface Exports {
  /** This is false for CommonJS. */
  isModule: boolean
  named: Map<string, Export>
  /** The specifiers of `export * from`. */
  stars: string[]
  /** What follows `export default`, unless it has a name. */
  unnamed?: AnyNode
}

function declaredNames(node: AnyNode | null | undefined): string[] {
  if (node?.type === 'VariableDeclaration') return node.declarations.flatMap(({ id }) => boundNames(id))
  return node?.type === 'FunctionDeclaration' || node?.type === 'ClassDeclaration' ? boundNames(node.id) : []
}

export function listExports({ program }: Code): Exports {
  const exports: Exports = {
    isModule: program.body.some(({ type }) => /^(Import|Export)/.test(type)),
    named: new Map(),
    stars: [],
  }
  for (const statement of program.body) {
    const line = lineOf(statement)
    if (statement.type === 'ExportDefaultDeclaration') {
      const [name] = declaredNames(statement.declaration)
      if (name === undefined) exports.unnamed = statement.declaration
      exports.named.set('default', { name: name ?? 'default', line })
    } else if (statement.type === 'ExportAllDeclaration') {
      const from = String(statement.source.value)
      if (statement.exported) exports.named.set(nameOf(statement.exported), { name: '*', from, line })
      else exports.stars.push(from)
    } else if (statement.type === 'ExportNamedDeclaration') {
      const from = statement.source ? String(statement.source.value) : undefined
      for (const name of declaredNames(statement.declaration)) exports.named.set(name, { name, line })
      for (const { exported, local } of statement.specifiers)
        exports.named.set(nameOf(exported), { name: nameOf(local), from, line })
    }
  }
  return exports
}
