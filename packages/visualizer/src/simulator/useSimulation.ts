import { shallowRef, watch, type ShallowRef } from 'vue'
import { errorMessage } from '../errors.ts'
import type { Recording, SavedChart, Track } from '../recorder/track.ts'
import { t } from '../text/simulator.ts'
import { Simulation } from './simulation.ts'
import { readSituation, type Situation } from './situation.ts'

export interface SimulationControl {
  /** There is none if no version of the machine could be built. */
  situation: ShallowRef<Situation | undefined>
  /** Why the newest version could not be built. */
  problem: ShallowRef<string | undefined>
  /** What the last change of the source did to the simulation, until the person does something else. */
  news: ShallowRef<string | undefined>
  /** The panel keeps this one recording, and so its view, while the actor behind it is replaced. */
  recording: Recording
  change: (action: (simulation: Simulation) => void) => void
}

const textOf = ({ chart, sources, json, findings }: SavedChart): string =>
  JSON.stringify([chart, sources, json, findings])

const placeOf = (simulation: Simulation): string => simulation.nameStates() || simulation.source.chart.name

/** Simulates a machine, and carries on in each new version of it. */
export function useSimulation(source: () => SavedChart): SimulationControl {
  let simulation: Simulation | undefined
  const situation = shallowRef<Situation>()
  const [problem, news] = [shallowRef<string>(), shallowRef<string>()]
  const listeners = new Set<(change: { isLogged: boolean }) => void>()

  function notify(): void {
    situation.value = simulation && readSituation(simulation)
    for (const listener of listeners) listener({ isLogged: true })
  }

  function load(): void {
    const earlier = simulation
    try {
      const next = new Simulation(source(), earlier?.answers)
      if (earlier)
        news.value = t(`news.${next.takeOver(earlier)}`, {
          time: new Date().toLocaleTimeString(),
          before: placeOf(earlier),
          states: placeOf(next),
        })
      simulation = next
      problem.value = undefined
      notify()
    } catch (error) {
      problem.value = t('notBuilt', { cause: errorMessage(error) })
    }
  }
  watch(() => textOf(source()), load, { immediate: true })

  return {
    situation,
    problem,
    news,
    recording: {
      get tracks() {
        return simulation?.tracks ?? new Set<Track>()
      },
      subscribe(listener) {
        listeners.add(listener)
        return () => listeners.delete(listener)
      },
    },
    change(action) {
      if (simulation) action(simulation)
      news.value = undefined
      notify()
    },
  }
}
