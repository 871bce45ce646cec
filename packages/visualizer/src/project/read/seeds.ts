import type { AnyNode } from 'acorn'
import { isFunction, walk } from '../../sources/syntax.ts'
import { listExports } from '../code/exports.ts'
import type { Library } from '../code/library.ts'
import { listMakers, listNewNames } from '../code/makers.ts'
import { calledName, givenName, lastName, lineOfCall, listRunning, nameOf, unwrap } from '../code/nodes.ts'
import { lineOf, type Code } from '../code/parse.ts'

/** An expression, or a statement, and the nodes around it, the nearest first. */
export interface Spot {
  code: Code
  node: AnyNode
  ancestors: AnyNode[]
}

/**
 * Something that may be a machine. A `site` calls `createMachine`, so it is a failure if it gives none. The others are
 * guesses: a constant that is `named` like a machine, what an actor is `started` with, and what a file `exports`.
 */
export type Seed =
  | (Spot & { kind: 'site' | 'named' | 'started'; line: number })
  | { kind: 'exports'; code: Code; line: number; wanted: (name: string) => boolean }

const SEED_TEXT =
  /\bcreateMachine\b|[mM]achine\s*(:[^=\n]+)?=\s*[\w$.]+\s*[(<]|\b(State)?Machine\s*[(<]|\bStateMachine as /

/** Says from a file's text alone whether it is worth parsing. */
export const mayHoldSeed = (library: Library, text: string): boolean =>
  SEED_TEXT.test(text) || listNewNames(library).some((name) => text.includes(name))

/** The names around a spot, and those by which the file exports them. */
export function listNames({ code, ancestors }: Spot): string[] {
  // A machine that is a part of another's config does not have that one's name.
  const inside = ancestors.findIndex((node) => node.type === 'Property' && !isFunction(node.value))
  const names = ancestors
    .slice(0, inside < 0 ? undefined : inside + 1)
    .map(givenName)
    .filter(Boolean)
  const exported = [...listExports(code).named].filter(([, { name, from }]) => !from && names.includes(name))
  return [...new Set([...names, ...exported.map(([name]) => name)])]
}

function importsVersion4(code: Code): boolean {
  if (/\bMachine\b[^=]*= require\(['"]xstate['"]\)/.test(code.text)) return true
  return code.program.body.some(
    (node) =>
      node.type === 'ImportDeclaration' &&
      node.source.value === 'xstate' &&
      node.specifiers.some((each) => each.type === 'ImportSpecifier' && nameOf(each.imported) === 'Machine'),
  )
}

/** An export that is made by a call could be anything, such as a server. It is read only if it speaks of a machine. */
function seedExports(code: Code, asked: string | undefined, hasSites: boolean): Seed {
  const { named, unnamed } = listExports(code)
  const declarators = code.program.body
    .map(unwrap)
    .flatMap((each) => (each.type === 'VariableDeclaration' ? each.declarations : []))
  function wanted(name: string): boolean {
    const local = named.get(name)?.name
    const value = local === 'default' ? unnamed : declarators.find(({ id }) => lastName(id) === local)?.init
    if (!hasSites || !value || name === asked) return true
    const running = listRunning(value)
    const calls = running.map(calledName).filter(Boolean)
    return calls.length === 0 || /machine|actor|provide/i.test([name, ...running.map(lastName)].join())
  }
  return { kind: 'exports', code, line: 1, wanted }
}

export function listSeeds(library: Library, code: Code): Seed[] {
  const { entry } = library.request
  const makers = new Set(listMakers(library, code))
  if (importsVersion4(code)) makers.add('Machine')
  const isSite = (node: AnyNode): boolean =>
    'callee' in node &&
    (makers.has(calledName(node)) || (calledName(node) === 'map' && makers.has(lastName(node.arguments[0]))))
  const seeds: Seed[] = []
  walk(code.program, (node, ancestors) => {
    if (isSite(node)) return void seeds.push({ kind: 'site', code, node, ancestors, line: lineOfCall(node) })
    if (node.type !== 'CallExpression' || ancestors.some(isFunction)) return
    const [parent] = ancestors
    const [logic] = node.arguments
    const isNamed = parent?.type === 'VariableDeclarator' && /machine$/i.test(givenName(parent))
    if (isNamed && !/^(|provide|use[A-Z].*)$/.test(calledName(node)) && !listRunning(node).some(isSite))
      seeds.push({ kind: 'named', code, node, ancestors, line: lineOf(node) })
    if (entry && logic && calledName(node) === 'createActor')
      seeds.push({ kind: 'started', code, node: logic, ancestors: [node, ...ancestors], line: lineOf(node) })
  })
  const hasSites = seeds.some(({ kind }) => kind === 'site')
  return entry ? [seedExports(code, entry.name, hasSites), ...seeds] : seeds
}
