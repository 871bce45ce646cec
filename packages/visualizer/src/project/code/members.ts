// A class's declaration does not always give a member its last value: a method may fill it in, or a subclass replace it.
import type { AnyNode, ClassBody } from 'acorn'
import { walk } from '../../sources/syntax.ts'
import { listTargets } from './changes.ts'
import type { Library } from './library.ts'
import { givenName, lastName } from './nodes.ts'

export const isOwnMember = (node: AnyNode, name: string): boolean =>
  node.type === 'MemberExpression' && node.object.type === 'ThisExpression' && lastName(node) === name

const isWithinMember = (node: AnyNode, name: string): boolean =>
  isOwnMember(node, name) || (node.type === 'MemberExpression' && isWithinMember(node.object, name))

/** The code in a class that sets a member, or changes something inside it. */
export function listMemberChanges(body: ClassBody, name: string): AnyNode[] {
  const changes: AnyNode[] = []
  walk(body, (node) => {
    if (listTargets(node).some((target) => isWithinMember(target, name))) changes.push(node)
  })
  return changes
}

/** The classes in the files being searched that descend from the one with this name. */
export function listSubclasses(library: Library, base: string): ClassBody[] {
  const bodies: ClassBody[] = []
  // A set's iterator also visits the names that are added on the way.
  const names = new Set(base ? [base] : [])
  for (const name of names)
    for (const [file, text] of library.texts) {
      const code = text.includes(`extends ${name}`) ? library.tryToParse(file) : undefined
      if (!code) continue
      walk(code.program, (node, [parent]) => {
        if (!('superClass' in node) || lastName(node.superClass) !== name) return
        bodies.push(node.body)
        names.add(givenName(node) || givenName(parent) || name)
      })
    }
  return bodies
}

export const redefines = (body: ClassBody, name: string): boolean =>
  body.body.some((member) => 'key' in member && lastName(member.key) === name) ||
  listMemberChanges(body, name).length > 0
