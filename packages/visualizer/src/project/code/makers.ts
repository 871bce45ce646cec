// A maker is a function that makes a machine: `createMachine` under any name, or XState's `StateMachine`.
import type { AnyNode } from 'acorn'
import { listExports } from './exports.ts'
import type { Library } from './library.ts'
import { boundNames, lastName, nameOf, unwrap } from './nodes.ts'
import type { Code } from './parse.ts'
import { isInstalled } from './resolve.ts'

const RENAMED = /\bcreateMachine(?:\s+as|\s*:)\s*([\w$]+)/g
const COPIED = /\b(?:const|let|var)\s+([\w$]+)\s*=[^=;\n]*\bcreateMachine\s*(?:;|$)/gm

const newNames = new WeakMap<Library, string[]>()
const makersByFile = new WeakMap<Code, Set<string>>()

/** The other names that the files being searched may give to `createMachine`, told from their text alone. */
export function listNewNames(library: Library): string[] {
  const names =
    newNames.get(library) ??
    [...library.texts.values()]
      .filter((text) => text.includes('createMachine'))
      .flatMap((text) => [...text.matchAll(RENAMED), ...text.matchAll(COPIED)])
      .flatMap(([, name]) => name ?? [])
  newNames.set(library, names)
  return names
}

/** The names that a statement gives to `createMachine`, as `const { createMachine: make } = setup({})` does. */
function listCopies(statement: AnyNode): string[] {
  if (statement.type !== 'VariableDeclaration') return []
  return statement.declarations.flatMap(({ id, init }) => {
    if (id.type !== 'ObjectPattern') return lastName(init) === 'createMachine' ? boundNames(id) : []
    return id.properties
      .filter((each) => 'key' in each && lastName(each.key) === 'createMachine')
      .flatMap(boundNames)
  })
}

/** Whether what a file imports is a maker. It follows the project's exports, and runs none of their code. */
function isMaker(library: Library, name: string, specifier: string, chain: [Code, ...Code[]]): boolean {
  if (name === 'createMachine' || (name === 'StateMachine' && specifier === 'xstate')) return true
  const file = listNewNames(library).includes(name) && library.resolve(specifier, chain[0].file)
  const code = file && !isInstalled(file) ? library.tryToParse(file) : undefined
  if (!code || chain.includes(code)) return false
  const { named, stars } = listExports(code)
  const own = named.get(name)
  if (!own) return stars.some((from) => isMaker(library, name, from, [code, ...chain]))
  return own.from === undefined
    ? listMakers(library, code).has(own.name)
    : isMaker(library, own.name, own.from, [code, ...chain])
}

/** The names by which a file can call a maker. */
export function listMakers(library: Library, code: Code): Set<string> {
  const known = makersByFile.get(code)
  if (known) return known
  const makers = new Set(['createMachine', ...code.program.body.map(unwrap).flatMap(listCopies)])
  // It is noted before the imports are followed, because files can import each other.
  makersByFile.set(code, makers)
  for (const statement of code.program.body) {
    if (statement.type !== 'ImportDeclaration') continue
    const importsMaker = (name: string): boolean =>
      isMaker(library, name, String(statement.source.value), [code])
    for (const each of statement.specifiers) {
      if (each.type === 'ImportSpecifier' && importsMaker(nameOf(each.imported))) makers.add(each.local.name)
      if (each.type === 'ImportNamespaceSpecifier')
        for (const name of ['StateMachine', ...listNewNames(library)].filter(importsMaker)) makers.add(name)
    }
  }
  return makers
}
