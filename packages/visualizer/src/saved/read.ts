import * as v from 'valibot'
import { listStates, listTransitions, type ChartState } from '../chart/model.ts'
import { errorMessage } from '../errors.ts'
import type { ActorSnapshot, Moment, Recording, Track } from '../recorder/track.ts'
import { shapeOf } from '../values/shapeOf.ts'
import { FORMAT, MOST_MEGABYTES, VERSION, type RecordingFile, type SavedMoment } from './format.ts'
import { listEntries, readValues } from './readValues.ts'
import { fileSchema } from './schema.ts'
import { lookUp } from './table.ts'

export interface SavedRecording extends Recording {
  /** In milliseconds since 1970. */
  savedAt: number
}

const DEEPEST_ACTOR = 200
const LONGEST_CAUSE = 200

/** A cause may quote the file, which must not fill a terminal or send it commands. */
const quote = (cause: string): string => cause.slice(0, LONGEST_CAUSE).replace(/[\p{Cc}\s]+/gu, ' ')

/** Refuses a file by its size, before it is read. */
export function checkSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 1e6)
    throw new Error(`it is larger than ${MOST_MEGABYTES} MB, which no recording is`)
}

function checkChart(chart: ChartState): void {
  const states = listStates(chart)
  const paths = new Set(states.map(({ path }) => path))
  if (paths.size < states.length) throw new Error(`two states of the chart "${chart.name}" have one path`)
  const missing = [
    ...states.flatMap(({ initial }) => initial ?? []),
    ...listTransitions(chart).flatMap(({ source, targets }) => [source, ...targets]),
  ].find((path) => !paths.has(path))
  if (missing !== undefined) throw new Error(`the chart "${chart.name}" has no state "${missing}"`)
}

function linkParents(tracks: Track[], { actors }: RecordingFile): void {
  const byKey = new Map(tracks.map((track) => [track.key, track]))
  if (byKey.size < tracks.length) throw new Error('two actors have one key')
  for (const [index, track] of tracks.entries()) {
    const key = actors[index]?.parent
    track.parent = key === undefined ? undefined : byKey.get(key)
    if (key !== undefined && !track.parent)
      throw new Error(`the parent of the actor "${track.name}" is missing`)
  }
  for (const track of tracks)
    for (let [above, depth] = [track.parent, 0]; above; above = above.parent)
      if (++depth > DEEPEST_ACTOR) throw new Error(`the parents of the actor "${track.name}" lead to no root`)
}

function rebuild(file: RecordingFile): SavedRecording {
  for (const { chart } of file.charts) checkChart(chart)
  const values = readValues(file)
  const valueAt = (index: number): unknown => lookUp(values, index, 'values')
  const snapshots = file.snapshots.map(({ status, states, context, output, error }): ActorSnapshot => ({
    status,
    savedStates: states,
    context: valueAt(context),
    output: valueAt(output),
    error: valueAt(error),
  }))
  const snapshotAt = (index: number): ActorSnapshot => lookUp(snapshots, index, 'snapshots')

  function readMoment({ sender, type, payload, before, after, explanation, ...rest }: SavedMoment): Moment {
    let event: Moment['event'] | undefined
    const shape = shapeOf(valueAt(payload))
    return {
      ...rest,
      sender: sender === undefined ? undefined : lookUp(file.identities, sender, 'identities'),
      get event() {
        return (event ??= { ...(shape && Object.fromEntries(listEntries(shape))), type })
      },
      before: before === undefined ? undefined : snapshotAt(before),
      after: snapshotAt(after),
      steps: [],
      explanation: lookUp(file.explanations, explanation, 'explanations'),
    }
  }

  const tracks = file.actors.map(({ identity, input, snapshot, chart, log }): Track => ({
    ...lookUp(file.identities, identity, 'identities'),
    input: valueAt(input),
    snapshot: snapshotAt(snapshot),
    saved: chart === undefined ? undefined : lookUp(file.charts, chart, 'charts'),
    log: log.map(readMoment),
  }))
  linkParents(tracks, file)
  return { tracks: new Set(tracks), problem: file.problem, savedAt: file.savedAt }
}

function parse(text: string): unknown {
  if (text.trim() === '') throw new Error('it is empty')
  try {
    return JSON.parse(text)
  } catch (cause) {
    const isOurs = text.slice(0, 200).includes(FORMAT)
    throw new Error(
      isOurs
        ? `it is damaged or cut short: ${quote(errorMessage(cause))}`
        : 'it is not a statechart recording, which is JSON in UTF-8',
      { cause },
    )
  }
}

function describeDamage(error: unknown): string {
  if (error instanceof RangeError) return 'it is nested too deeply'
  if (!v.isValiError(error)) return errorMessage(error)
  const [issue] = error.issues
  const fault = issue.input === undefined ? 'is missing' : `cannot be ${issue.received}`
  return `${v.getDotPath(issue)} ${fault}`
}

/** Reads the text of a file, which may hold anything. It throws the reason for refusing it, such as "it is empty". */
export function readRecording(text: string): SavedRecording {
  checkSize(text.length)
  const data = parse(text)
  if (!v.is(v.looseObject({ format: v.literal(FORMAT) }), data))
    throw new Error('it is JSON, but not a statechart recording')
  if (typeof data.version === 'number' && data.version > VERSION)
    throw new Error(
      `it has version ${data.version} of the format, and this reads version ${VERSION}; update crosshatch-visualizer`,
    )
  try {
    return rebuild(v.parse(fileSchema, data, { abortEarly: true }))
  } catch (cause) {
    throw new Error(`it is damaged: ${quote(describeDamage(cause))}`, { cause })
  }
}
