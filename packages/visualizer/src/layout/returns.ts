import { isWithin, type Arrow, type Node } from './graph.ts'

/**
 * The arrows between a state's children that lead back to an earlier one, when the transitions are followed from the initial
 * state and in the order of writing. These alone run against the direction of the drawing.
 */
export function returnsAmong({ state, children }: Node, arrows: Arrow[]): Set<Arrow> {
  const childAt = (end: Node): Node | undefined => children.find((child) => isWithin(end, child))
  const steps = arrows.map((arrow) => ({ arrow, from: childAt(arrow.from), to: childAt(arrow.to) }))
  const returns = new Set<Arrow>()
  const seen = new Set<Node>()

  function visit(node: Node, trail: Node[]): void {
    if (seen.has(node)) return
    seen.add(node)
    const waysOut = steps.filter(({ from }) => from === node)
    for (const { arrow, to } of waysOut) if (to && trail.includes(to)) returns.add(arrow)
    for (const next of children) if (waysOut.some(({ to }) => to === next)) visit(next, [...trail, node])
  }

  const initial = children.filter((child) => child.state.path === state.initial)
  for (const child of [...initial, ...children]) visit(child, [])
  return returns
}
