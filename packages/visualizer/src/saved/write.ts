import type { AnyStateMachine } from 'xstate'
import { listTransitions, type FindSource } from '../chart/model.ts'
import { explainMoment } from '../explain/explain.ts'
import type { Explanation } from '../explain/explanation.ts'
import { activePaths } from '../explain/states.ts'
import type { ActorGuide, Host } from '../host.ts'
import type { ActorSnapshot, Identity, Moment, Recording, SavedChart, Track } from '../recorder/track.ts'
import { payloadOf } from '../values/payload.ts'
import { saveChart } from './chart.ts'
import {
  FORMAT,
  MOST_MEGABYTES,
  VERSION,
  type RecordingFile,
  type SavedActor,
  type SavedMoment,
  type SavedSnapshot,
} from './format.ts'
import { Scrubber } from './scrubber.ts'
import { scrubValues } from './scrubValues.ts'
import { Table } from './table.ts'
import { ValueWriter } from './valueWriter.ts'

export interface WriteOptions extends Pick<Host, 'mask' | 'guide'> {
  sourcesOf: (machine: AnyStateMachine) => FindSource | undefined
}

/** Labels quote code, so a chart and an explanation may spell out a secret too. */
const scrubLabels = <Labelled>(labelled: Labelled, scrubber: Scrubber): Labelled =>
  JSON.parse(JSON.stringify(labelled), function (this: object, key, value: unknown) {
    return key === 'name' && 'id' in this ? scrubber.scrubCode(String(value), new Set()) : value
  }) as Labelled

/** A machine's code may spell out a secret, as in its first context. */
function scrubChart({ chart, sources, json }: SavedChart, scrubber: Scrubber): SavedChart {
  const events = new Set(listTransitions(chart).map(({ event }) => event))
  const scrubbed = Object.entries(sources).map(
    ([key, source]) => [key, source && { ...source, code: scrubber.scrubCode(source.code, events) }] as const,
  )
  const scrubName = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? scrubber.scrubCode(value, events) : value
  return {
    chart: scrubLabels(chart, scrubber),
    sources: Object.fromEntries(scrubbed),
    json: scrubber.scrubCode(`${JSON.stringify(JSON.parse(json, scrubName), null, 2)}\n`, events),
  }
}

/** Gives a recording as the text of its file. */
export function writeRecording(
  recording: Recording,
  { mask, guide: guideOf, sourcesOf }: WriteOptions,
): string {
  const guided = [...recording.tracks].map((track): [Track, ActorGuide] => [
    track,
    { mask, ...(track.actor && guideOf?.(track.actor)) },
  ])
  const scrubber = new Scrubber([...new Set(guided.flatMap(([, guide]) => guide.mask ?? []))])
  const writer = new ValueWriter(scrubber)
  const identities = new Table<Identity>()
  const explanations = new Table<Explanation>()
  const snapshots = new Table<SavedSnapshot>()
  const charts = new Table<SavedChart>()
  const machineCharts = new Map<AnyStateMachine, number>()

  const addIdentity = ({ key, id, name, group, kind }: Identity): number =>
    identities.add({ key, id, name, group, kind }, key)

  function addChart({ saved, machine }: Track): number | undefined {
    if (!machine) return saved && charts.add(saved, saved)
    scrubber.learn(machine.config.context, false)
    const index = machineCharts.get(machine) ?? charts.add(saveChart(machine, sourcesOf(machine)))
    machineCharts.set(machine, index)
    return index
  }

  function saveActor(track: Track, guide: ActorGuide, identity: number): SavedActor {
    const written = new Map<ActorSnapshot, number>()
    function addSnapshot(snapshot: ActorSnapshot): number {
      const write = (path: string, value: unknown): number => writer.write({ path, value, snapshot, guide })
      const index =
        written.get(snapshot) ??
        snapshots.add({
          status: snapshot.status,
          states: activePaths(snapshot),
          error: write('actor.error', snapshot.error),
          output: write('actor.output', snapshot.output),
          context: write(track.machine ? 'context' : 'actor.context', snapshot.context),
        })
      written.set(snapshot, index)
      return index
    }

    function saveMoment(moment: Moment): SavedMoment {
      const { number, beganAfter, order, time, isRestored, droppedBefore, sender, event, before, after } =
        moment
      return {
        ...{ number, beganAfter, order, time, droppedBefore, isRestored: isRestored || undefined },
        sender: sender && addIdentity(sender),
        type: String(event.type),
        payload: writer.write({
          path: 'event',
          value: payloadOf(event),
          topic: event.type,
          snapshot: after,
          guide,
        }),
        after: addSnapshot(after),
        before: before && addSnapshot(before),
        explanation: explanations.add(explainMoment(moment)),
      }
    }

    const { parent, input, snapshot, log } = track
    return {
      identity,
      parent: parent && recording.tracks.has(parent) ? parent.key : undefined,
      chart: addChart(track),
      snapshot: addSnapshot(snapshot),
      input: writer.write({ path: 'actor.input', value: input, snapshot, guide }),
      // The newest come first, so that the oldest values are the ones that are cut if there are too many.
      log: log.toReversed().map(saveMoment).reverse(),
    }
  }

  const named = guided.map(([track, guide]) => ({
    track,
    guide,
    identity: addIdentity({ ...track, name: guide.title ?? track.name }),
  }))
  const actors = named.map(({ track, guide, identity }) => saveActor(track, guide, identity))
  const tables = scrubValues(writer.values.items, writer.runs.items, scrubber)
  const safe = (text: string): string => scrubber.removeCopies(text)
  for (const { log } of actors) for (const moment of log) moment.type = safe(moment.type)

  const text = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    savedAt: Date.now(),
    problem: recording.problem,
    actors,
    identities: identities.items.map((each) => ({
      ...each,
      id: safe(each.id),
      name: safe(each.name),
      group: safe(each.group),
    })),
    charts: charts.items.map((chart) => scrubChart(chart, scrubber)),
    explanations: scrubLabels(explanations.items, scrubber),
    snapshots: snapshots.items,
    ...tables,
  } satisfies RecordingFile)
  if (new TextEncoder().encode(text).length > MOST_MEGABYTES * 1e6)
    throw new Error(`it would be larger than ${MOST_MEGABYTES} MB`)
  return text
}
