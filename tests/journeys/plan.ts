import {
  listTransitions,
  readChart,
  transitionDefinitions,
  transitionLabel,
  eventName,
} from 'crosshatch-visualizer/chart'
import { createActor, SimulatedClock } from 'xstate'
import { getShortestPaths } from 'xstate/graph'
import { activePaths } from '#machines/core/states.ts'
import { see, type Journey } from './driver.ts'

/*
 * A model ties a chart to the page:
 *   machine, input          the real chart, with actors that never finish by themselves
 *   steps(snapshot)         what can happen there: { event, actions, arrange?, usesServiceWorker? }. `actions` make the
 *                           event happen in the page. `arrange` runs before the previous step, for what cannot wait.
 *   sight(snapshot, event)  what the page must show there beyond its states, or null if it is gone too soon to look
 *   key?(snapshot)          tells apart the snapshots that are worth exploring separately
 *   prefix?, prelude?       for a child actor: its prefix in data-state, and the actions that lead to its start
 *   unwatched?              the regions whose state depends on the browser and not on the steps
 *   leftToUnitTests?        the transitions that no page can be made to take; tests/machines takes them instead
 *
 * A run is a list of numbers, each of which picks one of the steps of the snapshot that the run has reached.
 */

/** Plays a run through the real chart, and notes the transitions that it takes, eventless ones included. */
function replay({ machine, input, steps }, run) {
  const taken = new Set()
  const inspect = (seen) => {
    if (seen.type === '@xstate.microstep' && seen.actorRef.logic === machine)
      seen._transitions.forEach((each) => taken.add(each))
  }
  const actor = createActor(machine, { input, inspect, clock: new SimulatedClock() }).start()
  const snapshots = [actor.getSnapshot()]
  const chosen = run.map((number) => {
    const step = steps(actor.getSnapshot())[number]
    actor.send(step.event)
    snapshots.push(actor.getSnapshot())
    return step
  })
  actor.stop()
  return { taken, snapshots, steps: chosen }
}

/** XState's own objects for a chart's transitions, in the order of `listTransitions`. */
const listDefinitions = (state) => [
  ...transitionDefinitions(state),
  ...Object.values(state.states).flatMap(listDefinitions),
]

/** The transitions that none of these runs takes. */
export function uncovered(model, runs) {
  const taken = new Set(runs.flatMap((run) => [...replay(model, run).taken]))
  const definitions = listDefinitions(model.machine.root)
  return listTransitions(readChart(model.machine))
    .filter((_, index) => !taken.has(definitions[index]))
    .map((transition) => `${transition.source || '(root)'}: ${transitionLabel(transition)}`)
}

/** The shortest runs that between them take every transition that the steps can reach. */
export function planRuns(model) {
  const { machine, input, steps, key } = model
  const paths = getShortestPaths(machine, {
    input,
    events: (snapshot) => steps(snapshot).map(({ event }, number) => ({ ...event, number })),
    serializeState: (snapshot) => JSON.stringify([snapshot.value, key?.(snapshot)]),
    serializeEvent: ({ number }) => String(number),
  })
  const covered = new Set()
  const runs = []
  for (const path of paths.sort((a, b) => a.weight - b.weight)) {
    const start = path.steps.slice(1).map(({ event }) => event.number)
    for (const number of steps(path.state).keys()) {
      const fresh = [...replay(model, [...start, number]).taken].filter(
        (transition) => !covered.has(transition),
      )
      fresh.forEach((transition) => covered.add(transition))
      if (fresh.length > 0) runs.push([...start, number])
    }
  }
  const begins = (run, start) => run !== start && start.every((number, index) => run[index] === number)
  return runs.filter((start) => !runs.some((run) => begins(run, start)))
}

function look(model, snapshot, event) {
  const sight = model.sight(snapshot, event)
  const isWatched = (path) => !model.unwatched?.includes(path.split('.')[0])
  const states = activePaths(snapshot.value, model.prefix)
    .filter(isWatched)
    .map((path) => `[data-state~="${path}"]`)
  return sight ? [see(`html${states.join('')}`), ...sight] : []
}

function nameEvent({ type, square, settings, destination }) {
  const detail = square === undefined ? Object.values(settings ?? destination ?? {}).join(' ') : square + 1
  return `${eventName(type)} ${detail}`.trim()
}

export function toJourney(model, run): Journey {
  const { snapshots, steps } = replay(model, run)
  return {
    name: `${model.machine.id}: ${steps.map(({ event }) => nameEvent(event)).join(', ')}`,
    usesServiceWorker: steps.some((step) => step.usesServiceWorker),
    actions: [
      (driver) => driver.open(),
      ...(steps[0]?.arrange ?? []),
      ...(model.prelude ?? []),
      ...look(model, snapshots[0]),
      ...steps.flatMap((step, index) => [
        ...(steps[index + 1]?.arrange ?? []),
        ...step.actions,
        ...look(model, snapshots[index + 1], step.event),
      ]),
    ],
  }
}
