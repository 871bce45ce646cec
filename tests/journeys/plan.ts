import { createActor, SimulatedClock } from 'xstate'
import { getShortestPaths } from 'xstate/graph'
import { activePaths } from '#machines/core/states.ts'
import { readChart, eventName, shortLabel, listTransitions } from '#visualizer/chart.ts'
import { see, type Journey } from './driver.ts'

/*
 * A model ties a chart to the page:
 *   machine, input   the real chart, with actors that never finish by themselves
 *   steps(snapshot)  what can happen there: { event, actions, arrange? }. `actions` make the event happen in
 *                    the page; `arrange` runs before the previous step, for what cannot be waited for.
 *   sight(snapshot)  what the page must show there beyond its states, or null if it is gone too soon to look
 *   key(snapshot)    tells apart the snapshots that are worth exploring separately
 */

/** The transitions that the chart really takes on these events, eventless ones included. */
export function transitionsTaken({ machine, input }, events) {
  const taken = new Set()
  const inspect = (seen) =>
    seen.type === '@xstate.microstep' && seen._transitions.forEach((each) => taken.add(each))
  const actor = createActor(machine, { input, inspect, clock: new SimulatedClock() }).start()
  const snapshots = [actor.getSnapshot()]
  for (const event of events) {
    actor.send(event)
    snapshots.push(actor.getSnapshot())
  }
  actor.stop()
  return { taken, snapshots }
}

const describe = (transition) => `${transition.source || '(root)'}: ${shortLabel(transition)}`

/** The transitions that none of these runs of events takes. */
export function uncovered(model, runs) {
  const taken = new Set(runs.flatMap((events) => [...transitionsTaken(model, events).taken]))
  return listTransitions(readChart(model.machine))
    .filter(({ definition }) => !taken.has(definition))
    .map(describe)
}

/** The shortest runs of events that between them take every transition that the steps can reach. */
export function planRuns(model) {
  const { machine, input, steps, key } = model
  const events = (snapshot) => steps(snapshot).map(({ event }) => event)
  const paths = getShortestPaths(machine, {
    input,
    events,
    serializeState: (snapshot) => JSON.stringify([snapshot.value, key(snapshot)]),
  })
  const covered = new Set()
  const runs = []
  for (const path of paths.sort((a, b) => a.weight - b.weight)) {
    for (const event of events(path.state)) {
      const run = [...path.steps.slice(1).map((step) => step.event), event]
      const fresh = [...transitionsTaken(model, run).taken].filter((transition) => !covered.has(transition))
      fresh.forEach((transition) => covered.add(transition))
      if (fresh.length > 0) runs.push(run)
    }
  }
  const begins = (run, start) =>
    run !== start && JSON.stringify(run.slice(0, start.length)) === JSON.stringify(start)
  return runs.filter((start) => !runs.some((run) => begins(run, start)))
}

function look(model, snapshot) {
  const sight = model.sight(snapshot)
  const states = activePaths(snapshot.value).map((path) => `[data-state~="${path}"]`)
  return sight ? [see(`html${states.join('')}`), ...sight] : []
}

export function journeysOf(model): Journey[] {
  return planRuns(model).map((events) => {
    const { snapshots } = transitionsTaken(model, events)
    const steps = events.map((event, index) =>
      model.steps(snapshots[index]).find((step) => JSON.stringify(step.event) === JSON.stringify(event)),
    )
    const names = events.map(({ type, square, settings }) =>
      `${eventName(type)} ${square === undefined ? Object.values(settings ?? {}).join('') : square + 1}`.trim(),
    )
    return {
      name: `${model.machine.id}: ${names.join(', ')}`,
      actions: [
        (driver) => driver.open(),
        ...look(model, snapshots[0]),
        ...steps.flatMap((step, index) => [
          ...(steps[index + 1]?.arrange ?? []),
          ...step.actions,
          ...look(model, snapshots[index + 1]),
        ]),
      ],
    }
  })
}
