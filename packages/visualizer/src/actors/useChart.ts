import { shallowRef, type ShallowRef } from 'vue'
import type { LayOut } from '../chart/layoutSource.ts'
import { readChart, type ChartState, type FindSource } from '../chart/model.ts'
import { toXStateJson } from '../export/json.ts'
import type { Host } from '../host.ts'
import type { Track } from '../recorder/track.ts'
import { partKey } from '../source/definitions.ts'

interface Drawing {
  chart: ChartState
  layOut: LayOut
  toJson: () => string
}

/** An actor's chart and the code behind it, from its machine or from a saved recording. Some actors have no chart. */
export function useChart(
  { machine, saved }: Track,
  host: Host,
): { drawing?: Drawing; findSource: ShallowRef<FindSource | undefined> } {
  const findSource = shallowRef<FindSource>()
  const draw = (chart: ChartState, toJson: () => string): Drawing => ({
    chart,
    layOut: host.layOut(chart),
    toJson,
  })
  if (saved) {
    findSource.value = (part) => saved.sources[partKey(part)]
    return { drawing: draw(saved.chart, () => saved.json), findSource }
  }
  if (!machine) return { findSource }
  host.loadSources(machine).then((loaded) => (findSource.value = loaded), console.error)
  return { drawing: draw(readChart(machine), () => toXStateJson(machine)), findSource }
}
