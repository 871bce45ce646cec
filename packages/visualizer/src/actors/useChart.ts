import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import type { LayOut } from '../chart/layoutSource.ts'
import { readChart, type ChartState, type FindSource } from '../chart/model.ts'
import { checkChart, type Finding } from '../check/check.ts'
import { toXStateJson } from '../export/json.ts'
import type { Host } from '../host.ts'
import type { Track } from '../recorder/track.ts'
import { partKey } from '../source/definitions.ts'

interface Drawing {
  chart: ChartState
  layOut: LayOut
  toJson: () => string
}

interface Charted {
  drawing: ComputedRef<Drawing | undefined>
  findSource: ComputedRef<FindSource | undefined>
  /** There are none until the sources have loaded, because a comment in them may silence one. */
  findings: ComputedRef<Finding[]>
}

/** An actor's chart and the code behind it, from its machine or from a saved recording. Some actors have no chart. */
export function useChart(track: () => Track, host: Host): Charted {
  const saved = computed(() => track().saved)
  const machine = computed(() => (saved.value ? undefined : track().machine))

  const draw = (chart: ChartState, toJson: () => string): Drawing => ({
    chart,
    layOut: host.layOut(chart),
    toJson,
  })
  const drawing = computed(() => {
    const [stored, live] = [saved.value, machine.value]
    if (stored) return draw(stored.chart, () => stored.json)
    return live && draw(readChart(live), () => toXStateJson(live))
  })

  const loaded = shallowRef<FindSource>()
  watch(machine, (live) => live && host.loadSources(live).then((it) => (loaded.value = it), console.error), {
    immediate: true,
  })
  const findSource = computed((): FindSource | undefined => {
    const sources = saved.value?.sources
    return sources ? (part) => sources[partKey(part)] : loaded.value
  })

  const findings = computed(() => {
    if (saved.value?.findings) return saved.value.findings
    const chart = drawing.value?.chart
    // A recording whose states have no ids lacks other facts too, without which a finding could be false.
    return chart?.stateId !== undefined && findSource.value ? checkChart(chart, findSource.value) : []
  })
  return { drawing, findSource, findings }
}
