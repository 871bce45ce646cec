import type { AnyStateMachine } from 'xstate'
import { readChart, type FindSource } from '../chart/model.ts'
import { toXStateJson } from '../export/json.ts'
import type { SavedChart } from '../recorder/track.ts'
import { listDefinitions, partKey } from '../source/definitions.ts'

export function saveChart(machine: AnyStateMachine, findSource?: FindSource): SavedChart {
  const sources = listDefinitions(machine).map(({ part }) => [partKey(part), findSource?.(part)] as const)
  return { chart: readChart(machine), sources: Object.fromEntries(sources), json: toXStateJson(machine) }
}
