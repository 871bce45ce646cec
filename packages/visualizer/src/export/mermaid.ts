import {
  describeTransition,
  listDetails,
  listStates,
  listTransitions,
  type ChartState,
  type ChartTransition,
} from '../chart/model.ts'

/** Mermaid's keywords, and the ids that it makes up for its own start and end marks. */
const RESERVED =
  /^(acc(Descr|Title)|as|class|classDef|click|default|.*direction|end|hide|href|note|root|scale|state|stateDiagram|style|.*_(start|end))$/i

/** Mermaid reads punctuation as syntax, Markdown or HTML, and finds `direction LR` anywhere, even across lines. */
const UNSAFE =
  /[^\p{L}\p{N} _.,/()[\]-]|(?<![\p{L}\p{N}])_|(?<=directio)n(?= |$)|(?<=[[\]])[[(]|^[ -]|(?<=^\d+)[.)]/giu

const escapeText = (text: string): string =>
  (text || ' ').replace(UNSAFE, (character) => `#${character.codePointAt(0)};`)

/** Gives each state's path an id that is as close to that path as Mermaid allows. */
function chooseIds(chart: ChartState): Map<string, string> {
  const ids = new Map<string, string>()
  const taken = new Set<string>()
  for (const { path, name } of listStates(chart)) {
    const stem = (path || name).replace(/\W+/g, '_').replace(/^_+|_+$/g, '') || 'unnamed'
    let id = stem
    for (let count = 2; taken.has(id) || RESERVED.test(id); count++) id = `${stem}_${count}`
    taken.add(id)
    ids.set(path, id)
  }
  return ids
}

/** What a state does without changing: its details, and its transitions with no target. */
const listLines = (state: ChartState): string[] => [
  ...listDetails(state).map(({ keyword, name }) => keyword + name),
  ...state.transitions.filter(({ targets }) => targets.length === 0).map(describeTransition),
]

/** Mermaid has no history states, so they are marked in their names as UML marks them. */
const stateLabel = ({ name, history }: ChartState): string =>
  history ? `${name} (${history === 'deep' ? 'H*' : 'H'})` : name

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`)

/** Writes a chart as a Mermaid `stateDiagram-v2`. */
export function toMermaid(chart: ChartState): string {
  const ids = chooseIds(chart)

  function declare(state: ChartState): string[] {
    const heading = `state "${escapeText(stateLabel(state))}" as ${ids.get(state.path)}`
    return state.children.length > 0 ? [`${heading} {`, ...indent(declareChildren(state)), '}'] : [heading]
  }

  function declareChildren({ type, initial, children }: ChartState): string[] {
    if (type === 'parallel') return children.flatMap((child) => ['--', ...declare(child)]).slice(1)
    return [
      ...children.flatMap(declare),
      ...(initial === undefined ? [] : [`[*] --> ${ids.get(initial)}`]),
      ...children.filter((child) => child.type === 'final').map(({ path }) => `${ids.get(path)} --> [*]`),
    ]
  }

  /** A state that holds others cannot have text inside it, so it gets a note. */
  function writeDetails(state: ChartState): string[] {
    const id = ids.get(state.path)
    const details = listLines(state).map(escapeText)
    if (state.children.length === 0) return details.map((detail) => `${id} : ${detail}`)
    return details.length > 0 ? [`note right of ${id}`, ...indent(details), 'end note'] : []
  }

  const writeArrows = (transition: ChartTransition): string[] =>
    transition.targets.map(
      (target) =>
        `${ids.get(transition.source)} --> ${ids.get(target)} : ${escapeText(describeTransition(transition))}`,
    )

  const transitions = listTransitions(chart)
  const isRootDrawn =
    chart.type !== 'compound' ||
    listLines(chart).length > 0 ||
    transitions.some(({ source, targets }) => [source, ...targets].includes(chart.path))
  // Arrows come last and at the top level, because Mermaid moves a state into any block that mentions it.
  const lines = [
    ...(isRootDrawn ? declare(chart) : declareChildren(chart)),
    ...listStates(chart).flatMap(writeDetails),
    ...transitions.flatMap(writeArrows),
  ]
  return ['stateDiagram-v2', ...indent(lines), ''].join('\n')
}
