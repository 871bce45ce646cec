import { isFromAnywhere, type Arrow, type Graph, type Node } from './graph.ts'

/** A state, and the siblings that lines lead to from it. */
export interface Tree {
  node: Node
  /** The branch that carries on in the same row. */
  next?: Branch
  /** The branches that hang under the state, in the order in which their states are written. */
  branches: Branch[]
  loop?: Arrow
  /** The state's other arrows, which end at their target's name. */
  stubs: Arrow[]
  /** The number of states in the tree, with those inside them. */
  size: number
}

export interface Branch {
  arrow: Arrow
  tree: Tree
  /** The arrow that leads straight back. Only `next` has room for one. */
  back?: Arrow
}

/** With this many arrows in or out, a state is a hub, and a line for each would hide the rest of the chart. */
const HUB = 8

export interface Ways {
  outOf: (node: Node) => Arrow[]
  into: (node: Node) => Arrow[]
}

export function waysIn({ nodes, arrows }: Graph): Ways {
  const byEnd = (end: 'from' | 'to'): ((node: Node) => Arrow[]) => {
    const lists = new Map(nodes.map((node): [Node, Arrow[]] => [node, []]))
    for (const arrow of arrows) lists.get(arrow[end])?.push(arrow)
    return (node) => lists.get(node) ?? []
  }
  return { outOf: byEnd('from'), into: byEnd('to') }
}

export function hasHub(graph: Graph): boolean {
  const { outOf, into } = waysIn(graph)
  return graph.nodes.some((node) => outOf(node).length >= HUB || into(node).length >= HUB)
}

const initialOf = ({ state, children }: Node): Node[] =>
  children.filter((child) => child.state.path === state.initial)

const joinsSiblings = ({ from, to }: Arrow): boolean => from !== to && from.parent === to.parent

/**
 * Chooses at most one arrow into each child of a state to be drawn as a line. It is the one from a hub, or else from the
 * state that is written just before, or else the last on the shortest way from the initial state.
 */
function chooseLines(parent: Node, { outOf, into }: Ways): Map<Node, Arrow | undefined> {
  const { children } = parent
  const before = new Map(children.map((child, index) => [child, children[index - 1]]))
  const followers = new Set(
    children.filter((child) => into(child).some(({ from }) => from === before.get(child))),
  )
  const isPreferred = ({ from, to }: Arrow): boolean =>
    outOf(from).length >= HUB || before.get(to) === from || !followers.has(to)

  const lines = new Map<Node, Arrow | undefined>()
  const sources = children.filter((child) => !into(child).some(joinsSiblings))
  for (const root of [...initialOf(parent), ...sources, ...children]) {
    if (lines.has(root)) continue
    const preferred: Arrow[] = []
    const others: Arrow[] = []
    const reach = (node: Node, line?: Arrow): void => {
      lines.set(node, line)
      for (const arrow of outOf(node).filter(joinsSiblings))
        (isPreferred(arrow) ? preferred : others).push(arrow)
    }
    reach(root)
    for (let arrow; (arrow = preferred.shift() ?? others.shift());)
      if (!lines.has(arrow.to)) reach(arrow.to, arrow)
  }
  return lines
}

const countShown = ({ children }: Node): number => children.reduce((sum, child) => sum + countShown(child), 1)

/** A state and its own arrows, given the branches that grow from it. */
export function treeOf(node: Node, all: Branch[], { outOf, into }: Ways): Tree {
  const size = all.reduce((sum, { tree }) => sum + tree.size, countShown(node))
  const largest = all.reduce<Branch | undefined>(
    (best, branch) => (best && best.tree.size >= branch.tree.size ? best : branch),
    undefined,
  )
  // Among many branches of a kind, none is set apart.
  const main = largest && (all.length <= 3 || largest.tree.size > size / 2) ? largest : undefined
  const back = main && into(node).length < HUB ? main.tree.stubs.find(({ to }) => to === node) : undefined
  if (main) main.tree.stubs = main.tree.stubs.filter((arrow) => arrow !== back)

  const lines = new Set(all.map(({ arrow }) => arrow))
  const rest = outOf(node).filter((arrow) => !lines.has(arrow) && !isFromAnywhere(arrow))
  return {
    node,
    next: main && { ...main, back },
    branches: all.filter((branch) => branch !== main),
    loop: rest.find(({ to }) => to === node),
    stubs: rest.filter(({ to }) => to !== node),
    size,
  }
}

/** The children of a state as trees. The initial state's comes first, and the others follow in the order of writing. */
export function forestIn(parent: Node, ways: Ways): Tree[] {
  const lines = chooseLines(parent, ways)
  const linesFrom = new Map(parent.children.map((child): [Node, Arrow[]] => [child, []]))
  for (const line of parent.children.map((child) => lines.get(child)))
    if (line) linesFrom.get(line.from)?.push(line)

  // A state was reached after the one that leads to it, so going backwards grows every branch before its trunk.
  const trees = new Map<Node, Tree>()
  for (const node of [...lines.keys()].reverse()) {
    const branches = (linesFrom.get(node) ?? []).flatMap((arrow) => {
      const tree = trees.get(arrow.to)
      return tree ? [{ arrow, tree }] : []
    })
    trees.set(node, treeOf(node, branches, ways))
  }
  const roots = new Set([...initialOf(parent), ...parent.children.filter((child) => !lines.get(child))])
  return [...roots].flatMap((node) => trees.get(node) ?? [])
}
