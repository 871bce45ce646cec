import { codeMark } from '../chart/codeMark.ts'
import {
  describeTransition,
  listDetails,
  listStates,
  listTransitions,
  type ChartState,
} from '../chart/model.ts'

/** Mermaid's keywords, and the ids that it makes up for its own start and end marks. */
const RESERVED =
  /^(acc(Descr|Title)|as|class|classDef|click|default|.*direction|end|hide|href|note|root|scale|state|stateDiagram|style|.*_(start|end))$/i

/** Mermaid reads punctuation as syntax, Markdown or HTML, and finds `direction LR` anywhere, even across lines. */
const UNSAFE =
  /[^\p{L}\p{N} _.,/()[\]-]|(?<![\p{L}\p{N}])_|(?<=directio)n(?= |$)|(?<=[[\]])[[(]|^[ -]|(?<=^\d+)[.)]/giu

const escapeText = (text: string): string =>
  (text || ' ').replace(UNSAFE, (character) => `#${character.codePointAt(0)};`)

/** Returns a function that gives a new id each time, as close to a name as Mermaid allows. */
function createIds(): (name: string) => string {
  const taken = new Set<string>()
  return (name) => {
    const stem = name.replace(/\W+/g, '_').replace(/^_+|_+$/g, '') || 'unnamed'
    let id = stem
    for (let count = 2; taken.has(id) || RESERVED.test(id); count++) id = `${stem}_${count}`
    taken.add(id)
    return id
  }
}

/** What a state does without changing: its details, and its transitions with no target. */
const listLines = (state: ChartState): string[] => [
  ...(state.omitted ? [`${state.omitted} more inside`] : []),
  ...listDetails(state).map(({ keyword, name }) => keyword + name),
  ...state.transitions.filter(({ targets }) => targets.length === 0).map(describeTransition),
]

/** Mermaid has no history states, so they are marked in their names as UML marks them. */
const stateLabel = ({ name, history }: ChartState): string =>
  history ? `${name} (${history === 'deep' ? 'H*' : 'H'})` : name

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`)

const isInside = (path: string, outer: string): boolean =>
  path !== outer && (outer === '' || path.startsWith(`${outer}.`))

/** Writes a chart as a Mermaid `stateDiagram-v2`. */
export function toMermaid(chart: ChartState): string {
  const newId = createIds()
  const states = new Map(listStates(chart).map((state) => [state.path, state]))
  const ids = new Map([...states].map(([path, { name }]) => [path, newId(path || name)]))
  /** By the path of a state that holds others: the ids of the small states that stand for it, by their labels. */
  const proxies = new Map<string, Map<string, string>>()

  const links = listTransitions(chart).flatMap((transition) =>
    transition.targets.map((to) => ({ from: transition.source, to, label: describeTransition(transition) })),
  )

  /**
   * Mermaid hides an arrow between a state and itself or one inside it. Once any arrow crosses a state's border, it also
   * lays those that end on that border under other states. All the arrows of such a state use proxies inside it.
   */
  const needsProxies = (path: string): boolean =>
    links.some(
      ({ from, to }) => isInside(from, path) !== isInside(to, path) || (from === path && to === path),
    )

  function endOf(path: string, label: string): string | undefined {
    if (!states.get(path)?.children.length || !needsProxies(path)) return ids.get(path)
    const own = proxies.get(path) ?? new Map<string, string>()
    const id = own.get(label) ?? newId(`${path} ${label}`)
    proxies.set(path, own.set(label, id))
    return id
  }

  // Mermaid draws only the last of a state's arrows to itself, so those share one.
  const arrows = new Map<string | number, { ends: string; labels: string[] }>()
  for (const [index, { from, to, label }] of links.entries()) {
    const ends = `${endOf(from, 'any state')} --> ${endOf(to, `enter ${states.get(to)?.name}`)}`
    const key = from === to ? ends : index
    arrows.set(key, { ends, labels: [...(arrows.get(key)?.labels ?? []), escapeText(label)] })
  }

  function declare(state: ChartState): string[] {
    const heading = `state "${escapeText(stateLabel(state))}" as ${ids.get(state.path)}`
    return state.children.length > 0 ? [`${heading} {`, ...indent(declareChildren(state)), '}'] : [heading]
  }

  function declareChildren({ path, type, initial, children }: ChartState): string[] {
    const own = [...(proxies.get(path) ?? [])].map(([label, id]) => `state "${escapeText(label)}" as ${id}`)
    if (type === 'parallel')
      return [...own, ...children.flatMap((child) => ['--', ...declare(child)]).slice(1)]
    return [
      ...children.flatMap(declare),
      ...own,
      ...(initial === undefined ? [] : [`[*] --> ${ids.get(initial)}`]),
      ...children.filter((child) => child.type === 'final').map(({ path }) => `${ids.get(path)} --> [*]`),
    ]
  }

  /** A state that holds others cannot have text inside it, so it gets a note. */
  function writeLines(state: ChartState): string[] {
    const id = ids.get(state.path)
    const lines = listLines(state).map(escapeText)
    if (state.children.length === 0) return lines.map((line) => `${id} : ${line}`)
    const heading = escapeText(`In ${state.name}:`)
    return lines.length > 0 ? [`note right of ${id}`, ...indent([heading, ...lines]), 'end note'] : []
  }

  const isRootDrawn = chart.type !== 'compound' || listLines(chart).length > 0
  const proxyIds = [...proxies.values()].flatMap((own) => [...own.values()])
  const mark = codeMark(chart)
  // Arrows come last and at the top level, because Mermaid moves a state into any block that mentions it.
  const lines = [
    ...(isRootDrawn ? declare(chart) : declareChildren(chart)),
    ...[...states.values()].flatMap(writeLines),
    ...[...arrows.values()].map(({ ends, labels }) => `${ends} : ${labels.join('<br>')}`),
    ...(proxyIds.length > 0
      ? ['classDef proxy stroke-dasharray:3 3,font-style:italic', `class ${proxyIds.join(',')} proxy`]
      : []),
    ...(mark ? [`%% ${mark}`] : []),
  ]
  return ['stateDiagram-v2', ...indent(lines), ''].join('\n')
}
