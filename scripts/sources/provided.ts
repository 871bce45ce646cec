import { createRequire } from 'node:module'
import type { ESTree } from 'vite'
import { listProperties, walk, type Place, type SourceFile } from './syntax.ts'

/** An implementation that the page gives a machine in place of the one in its `setup()`. */
export interface Provided {
  /** The name under which the machine is exported. */
  machine: string
  /** This is `actors`, `actions` or `guards`. */
  group: string
  key: string
  place: Place
}

type Open = (file: string) => SourceFile

function declares(statement: ESTree.Node, name: string): boolean {
  const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement
  if (node?.type === 'FunctionDeclaration') return node.id?.name === name
  if (node?.type !== 'VariableDeclaration') return false
  return node.declarations.some(({ id }) => id.type === 'Identifier' && id.name === name)
}

/** Finds the top-level declaration of a name, in its file or in the file of this project that it comes from. */
function findDeclaration({ file, program }: SourceFile, name: string, open: Open): Place | undefined {
  for (const statement of program.body) {
    if (declares(statement, name)) return { file, start: statement.start, end: statement.end }
    if (statement.type !== 'ImportDeclaration' || !/^[.#]/.test(statement.source.value)) continue
    const specifier = statement.specifiers.find(({ local }) => local.name === name)
    if (specifier?.type !== 'ImportSpecifier' || specifier.imported.type !== 'Identifier') continue
    const origin = createRequire(file).resolve(statement.source.value)
    return findDeclaration(open(origin), specifier.imported.name, open)
  }
  return undefined
}

/** Reads the `someMachine.provide({ … })` calls in a file. They are not run, as they need a browser. */
export function findProvided(sourceFile: SourceFile, open: Open): Provided[] {
  const found: Provided[] = []
  walk(sourceFile.program, (node) => {
    if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return
    const { object, property: method } = node.callee
    if (object.type !== 'Identifier' || method.type !== 'Identifier' || method.name !== 'provide') return
    for (const [group, implementations] of listProperties(node.arguments[0])) {
      for (const [key, { value, start, end }] of listProperties(implementations.value)) {
        const declared =
          value.type === 'Identifier' ? findDeclaration(sourceFile, value.name, open) : undefined
        found.push({
          machine: object.name,
          group,
          key,
          place: declared ?? { file: sourceFile.file, start, end },
        })
      }
    }
  })
  return found
}
