import { createActor, fromPromise, waitFor } from 'xstate'
import { ruleboundFormat, toSave } from '#machines/rulebound/format.ts'
import { ruleboundStatistics } from '#machines/rulebound/statistics.ts'
import { findOriginal } from '#machines/rulebound/library.ts'
import { ruleboundMachine } from '#machines/rulebound/machine.ts'

/** Runs the chart, and collects the results that it emits. */
export function start(save, solver = () => new Promise(() => undefined)) {
  const machine = ruleboundMachine.provide({ actors: { solver: fromPromise(solver) } })
  const actor = createActor(machine, { input: { salt: 'salt', save } })
  const results = new Map()
  actor.on('result', ({ id, data }) => results.set(id, data))
  actor.start()
  return {
    results,
    send: (...events) =>
      events.forEach((event) => actor.send(typeof event === 'string' ? { type: event } : event)),
    play: (moves) => [...moves].forEach((move) => actor.send({ type: 'MOVE', move })),
    paint(cell, tool, continuesStroke) {
      actor.send({ type: 'SET_TOOL', tool: { stacks: false, ...tool } })
      actor.send({ type: 'PAINT', cell, continuesStroke })
    },
    can: (event) => actor.getSnapshot().can(typeof event === 'string' ? { type: event } : event),
    reaches: (playing) => waitFor(actor, (snapshot) => snapshot.matches({ level: { playing } })),
    open: (map) => actor.send({ type: 'OPEN', level: { id: map.join(), name: 'Test', map } }),
    context: () => actor.getSnapshot().context,
    value: () => ({ screen: actor.getSnapshot().value, view: actor.getSnapshot().context.view }),
    state: () => actor.getSnapshot().value.level ?? actor.getSnapshot().value,
    save: () => toSave(actor.getSnapshot()),
    reloaded: () =>
      start(ruleboundFormat.parseSave(JSON.parse(JSON.stringify(toSave(actor.getSnapshot()))), 1)),
    /** Presses the editor's Keep. */
    keep() {
      actor.send({ type: 'KEEP', original: findOriginal(this.summary().kept, this.context().editor.draft) })
    },
    summary() {
      const summary = ruleboundStatistics.emptySummary()
      for (const data of results.values())
        ruleboundStatistics.tally(summary, ruleboundStatistics.parseResult(data, 1))
      return summary
    },
  }
}
