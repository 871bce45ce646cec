import { isWithin, type Arrow, type Node } from './graph.ts'

/** Keeping the order of more states than this makes so many layers that the layout takes seconds. */
const MANY = 40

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
  if (children.length > MANY) {
    // A set's iterator also visits what is added meanwhile, which makes this a breadth-first search.
    const reached = new Set(initial)
    for (const node of reached) for (const { from, to } of steps) if (from === node && to) reached.add(to)
    const order = [...reached, ...children]
    const isReturn = ({ from, to }: (typeof steps)[number]): boolean =>
      Boolean(from && to && order.indexOf(to) < order.indexOf(from))
    return new Set(steps.filter(isReturn).map(({ arrow }) => arrow))
  }
  for (const child of [...initial, ...children]) visit(child, [])
  return returns
}
