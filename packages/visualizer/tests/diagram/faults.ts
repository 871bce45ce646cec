import { grow, holds, overlap, stretchesOf } from '../../src/layout/boxes.ts'
import { isWithin, startId } from '../../src/layout/graph.ts'
import { sizeOfHeader } from '../../src/layout/rows.ts'

const isOnBorder = (box, point) => holds(box, [...point, 0, 0]) && !overlap(grow(box, -1), [...point, 0, 0])

/** All that is wrong with a layout, in words. */
export function faultsOf({ nodes, arrows }, { states, routes }) {
  const faults = []
  const boxes = new Map(nodes.map((node, index) => [node, states[index]]))
  const boxOf = (node) => boxes.get(node)
  function headerOf(node) {
    const { width, height } = sizeOfHeader(node.state, node.rows)
    return [...boxOf(node).slice(0, 2), width - 4, height]
  }

  for (const node of nodes) {
    const { path } = node.state
    if (!holds(boxOf(node), headerOf(node))) faults.push(`${path} is too small for its text`)
    if (node.children.length > 0 && node.state.initial && !routes[startId(node)])
      faults.push(`${path} has no initial dot`)
    if (!node.parent) continue
    if (!holds(boxOf(node.parent), boxOf(node))) faults.push(`${path} is outside its parent`)
    if (overlap(headerOf(node.parent), boxOf(node))) faults.push(`${path} is on its parent's text`)
    for (const other of node.parent.children)
      if (other !== node && overlap(boxOf(node), boxOf(other)))
        faults.push(`${path} is on ${other.state.path}`)
  }

  for (const { id, from, to } of arrows) {
    const { points, label, target } = routes[id]
    const cards = [label, target].filter(Boolean)
    const stretches = stretchesOf(points)
    const start = from !== to && isWithin(to, from) ? label : boxOf(from)
    if (!isOnBorder(start, points[0])) faults.push(`${id} does not start at its source`)
    if (!isOnBorder(target ?? boxOf(to), points.at(-1))) faults.push(`${id} does not end at its target`)
    for (const [otherId, other] of Object.entries(routes))
      if (
        otherId !== id &&
        [...cards, ...stretches].some(
          (box) => overlap(box, other.label) || (other.target && overlap(box, other.target)),
        )
      )
        faults.push(`${id} is on the label of ${otherId}`)
    for (const node of nodes) {
      const mayEnter = node.children.length > 0 && (isWithin(from, node) || isWithin(to, node))
      if ([...cards, ...stretches].some((box) => overlap(box, mayEnter ? headerOf(node) : boxOf(node))))
        faults.push(`${id} is on ${node.state.path}`)
      if (cards.some((card) => overlap(card, boxOf(node)) && !holds(boxOf(node), card)))
        faults.push(`the label of ${id} is on the border of ${node.state.path}`)
    }
  }
  return faults
}
