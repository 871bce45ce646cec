// A machine inside a function is reached without calling the function. The scopes around it are set up as if it had
// been called, with stand-ins for what only a caller could give.
import type { AnyNode, ClassBody, Function as FunctionNode } from 'acorn'
import { isFunction } from '../../sources/syntax.ts'
import { PRIVATE } from '../code/instrument.ts'
import { isOwnMember, listMemberChanges, listSubclasses, redefines } from '../code/members.ts'
import { boundNames, childrenOf, givenName, lastName, listRunning, runsAtOnce } from '../code/nodes.ts'
import { lineOf, type Code } from '../code/parse.ts'
import { withStandIns } from './globals.ts'
import { openModule } from './modules.ts'
import { Scope } from './scope.ts'
import { standIn, standsFor } from './standIn.ts'
import type { Trial } from './trial.ts'

const PARAMETER = 'a parameter whose value is not known'

function defineParameter(scope: Scope, pattern: AnyNode, cause = PARAMETER): void {
  const { trial, code } = scope
  if (pattern.type === 'Identifier')
    return scope.define(pattern.name, () => standIn(trial, pattern.name, cause))
  if (pattern.type === 'Property') return defineParameter(scope, pattern.value, cause)
  if (pattern.type !== 'AssignmentPattern') {
    for (const child of childrenOf(pattern)) defineParameter(scope, child, cause)
    return
  }
  for (const name of boundNames(pattern))
    scope.define(name, () => {
      const location = { file: code.shown, line: lineOf(pattern) }
      if (trial.ask({ missing: { name, cause }, location, offset: pattern.start, isDefault: true }))
        return standIn(trial, name, cause)
      return scope.destructure(pattern.left, scope.evaluate(pattern.right))[name]
    })
}

/** Works out a member of a class from its declaration, or from the one assignment to it in the constructor. */
function readMember(outer: Scope, body: ClassBody, name: string): unknown {
  const members = body.body.filter((member) => member.type !== 'StaticBlock')
  const declared = members.find(({ key }) => lastName(key) === name)
  if (declared?.type === 'MethodDefinition') {
    const method = outer.evaluateMethod(declared.value) as () => unknown
    return declared.kind === 'get' ? method.call(outer.self) : method
  }
  const assignments = members.flatMap((member) =>
    member.type !== 'MethodDefinition'
      ? []
      : listRunning(member.value.body).flatMap((node) =>
          node.type === 'AssignmentExpression' && isOwnMember(node.left, name) ? { member, node } : [],
        ),
  )
  const [first] = assignments
  if (!first && declared?.value) return outer.evaluate(declared.value)
  if (first?.member.kind === 'constructor' && assignments.length === 1) {
    const { member, node } = first
    const isCertain = member.value.body.body.some((each) => 'expression' in each && each.expression === node)
    if (isCertain) return descend(outer, [member.value, member.value.body], node).evaluate(node.right)
  }
  return standIn(outer.trial, `this.${name}`, 'whose value is not known')
}

/** Says why a member may not have the value that its class first gives it, if there is a reason. */
function doubtMember({ trial }: Scope, body: ClassBody, owner: string, name: string): string | undefined {
  const isFirstValue = (node: AnyNode): boolean =>
    node.type === 'AssignmentExpression' && isOwnMember(node.left, name)
  const changes = listMemberChanges(body, name)
  if (changes.some((each) => !isFirstValue(each))) return 'which the class may have changed'
  const isRedefined =
    !name.startsWith('#') && listSubclasses(trial.library, owner).some((each) => redefines(each, name))
  return isRedefined ? 'which a subclass replaces' : undefined
}

function enterClass(outer: Scope, body: ClassBody, owner: string): Scope {
  const scope = new Scope(outer.trial, outer.code, [], outer)
  const known: Record<string, unknown> = {}
  function read(member: string): unknown {
    const value = readMember(scope, body, member)
    const name = `this.${member}`
    const cause = standsFor(value) ? undefined : doubtMember(scope, body, owner, member)
    return cause && scope.trial.ask({ missing: { name, cause } }) ? standIn(scope.trial, name, cause) : value
  }
  scope.self = withStandIns(known, (key) => (known[key] = read(key.replace(PRIVATE, '#'))))
  return scope
}

/** The scope that a node opens, if it opens one. */
function enterNode(outer: Scope, node: AnyNode, parent: AnyNode | undefined): Scope {
  const open = (statements: AnyNode[] = []): Scope => new Scope(outer.trial, outer.code, statements, outer)
  if (node.type === 'BlockStatement' || node.type === 'StaticBlock') return open(node.body)
  if (node.type === 'SwitchCase') return open(node.consequent)
  if (node.type === 'ClassBody') return enterClass(outer, node, givenName(parent))
  const scope = open()
  if (isFunction(node)) {
    for (const parameter of (node as FunctionNode).params) defineParameter(scope, parameter)
    if (node.type !== 'ArrowFunctionExpression' && parent?.type !== 'MethodDefinition')
      scope.self = standIn(outer.trial, 'this', 'whose value is not known')
    return scope
  }
  if (node.type === 'CatchClause' && node.param) {
    defineParameter(scope, node.param, 'an error that is caught')
    return scope
  }
  const head =
    node.type === 'ForStatement' ? node.init : /^For/.test(node.type) && 'left' in node && node.left
  if (!head || head.type !== 'VariableDeclaration') return outer
  for (const { id } of head.declarations) defineParameter(scope, id, 'the variable of a loop')
  return scope
}

/** `path` leads from the outside in. */
function descend(outer: Scope, path: AnyNode[], target: AnyNode): Scope {
  // A function runs later than the code around it, so all of that code counts as having run.
  const waits = path.findLastIndex((node, index) => isFunction(node) && !runsAtOnce(node, path[index - 1]))
  if (waits < 0) outer.position = target.start
  return path.reduce((around, node, index) => {
    const scope = enterNode(around, node, path[index - 1])
    if (index >= waits) scope.position = target.start
    return scope
  }, outer)
}

/** The scope in which a node runs. `ancestors` starts with its parent. */
export const enter = (trial: Trial, code: Code, node: AnyNode, ancestors: AnyNode[]): Scope =>
  descend(openModule(trial, code.file).scope, ancestors.toReversed(), node)
