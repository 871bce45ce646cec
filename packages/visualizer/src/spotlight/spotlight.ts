import { computed, inject, provide, reactive, shallowRef, watch, type InjectionKey } from 'vue'
import { focusChart } from '../chart/focus.ts'
import { listStates, listTransitions, type ChartPart, type ChartState } from '../chart/model.ts'
import type { Finding } from '../check/finding.ts'
import { useQuery } from './query.ts'
import { searchStates } from './search.ts'

/** What the view is asked to show. Each request is a new object. */
export interface Aim {
  state: string
  /** A part of that state, which is shown if it is drawn. */
  part?: ChartPart
  /** States to fit into the view with it. */
  others?: string[]
}

/** The state in focus, and the part of the chart that is around it. */
interface Focus {
  path: string
  chart: ChartState
  /** The paths of that part's states, and the ids of its transitions. */
  paths: Set<string>
  transitions: Set<string>
}

/** What the person is looking for in a chart: the matches of a search, a state in focus, or a finding. */
export interface Spotlight {
  readonly hits: string[]
  /** The match that the person is at. */
  readonly hit?: string
  readonly focus?: Focus
  readonly findings: Finding[]
  aim?: Aim
  /** With no path, this shows the whole chart again. */
  focusOn: (path?: string) => void
  show: (aim: Aim) => void
}

const SPOTLIGHT: InjectionKey<Spotlight> = Symbol('spotlight')

export function provideSpotlight(subject: { chart: ChartState; findings: Finding[] }): Spotlight {
  const query = useQuery()
  const hits = computed(() => searchStates(subject.chart, query.text))
  const hit = computed(() => hits.value.at(query.steps % hits.value.length))
  const aim = shallowRef<Aim>()
  // A new version of the chart leaves the view where the person has put it since.
  watch(
    () => subject.chart,
    () => (aim.value = undefined),
    { flush: 'sync' },
  )

  const focused = shallowRef<string>()
  const focus = computed(() => {
    const path = focused.value
    // A new version of the chart may have lost the state.
    if (!path || !listStates(subject.chart).some((state) => state.path === path)) return undefined
    const chart = focusChart(subject.chart, { state: path })
    const paths = new Set(listStates(chart).map((state) => state.path))
    return { path, chart, paths, transitions: new Set(listTransitions(chart).map(({ id }) => id)) }
  })

  function focusOn(path?: string): void {
    const state = path ?? focused.value
    focused.value = path
    const around =
      focus.value && listStates(focus.value.chart).filter(({ children }) => children.length === 0)
    if (state !== undefined) aim.value = { state, others: around?.map((each) => each.path) }
  }

  function show(wanted: Aim): void {
    if (!focus.value?.paths.has(wanted.state)) focused.value = undefined
    aim.value = wanted
  }

  watch([hit, () => query.steps], ([state]) => state !== undefined && show({ state }), { immediate: true })

  const findings = computed(() => subject.findings)
  const spotlight = reactive({ hits, hit, focus, findings, aim, focusOn, show })
  provide(SPOTLIGHT, spotlight)
  return spotlight
}

export function useSpotlight(): Spotlight {
  const spotlight = inject(SPOTLIGHT)
  if (!spotlight) throw new Error('The parts of a chart must be inside a ChartView.')
  return spotlight
}

/** Whether one state is inside another, by their paths. */
export const isInside = (path: string, outer: string): boolean =>
  outer === '' ? path !== '' : path.startsWith(`${outer}.`)
