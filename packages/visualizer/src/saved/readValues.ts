import { StandIn, type Shape } from '../values/shape.ts'
import { MOST_CHILDREN, type RecordingFile, type SavedRun, type SavedShape } from './format.ts'
import { lookUp } from './table.ts'

/** A larger value is put together only when it is looked at, so that a file cannot ask for much memory. */
const MOST_BUILT = 64

export const listEntries = ({ size, nameAt, valueAt }: Shape): [string, unknown][] =>
  Array.from({ length: size }, (_, index) => [nameAt(index), valueAt(index)])

/** A text with a secret taken out is saved as a summary. An error's message and stack have to be texts again. */
function asText(value: unknown): string {
  if (!(value instanceof StandIn)) return typeof value === 'string' ? value : ''
  const { label } = StandIn.shapeOf(value)
  return label.startsWith('"') ? String(JSON.parse(label)) : label
}

/** The crash report reads an error's own fields, and everything else reads its shape. */
function buildError(shape: Shape): StandIn {
  const { name, message, stack, ...others } = Object.fromEntries(listEntries(shape))
  const fields = { ...others, name: asText(name), message: asText(message), stack: asText(stack) }
  const error = new StandIn(shape)
  for (const [key, value] of Object.entries(fields))
    Object.defineProperty(error, key, { value, enumerable: true })
  return error
}

/** Brings a file's values back. Plain data is itself again, and anything else is a stand-in that looks as it did. */
export function readValues(file: Pick<RecordingFile, 'values' | 'runs'>): unknown[] {
  const values: unknown[] = []
  const lastValues = file.runs.map((run) => run.values.reduce((a, b) => Math.max(a, b), 0))

  function readRun(index: number, kind: Shape['kind']): SavedRun {
    const run = lookUp(file.runs, index, 'runs')
    if ((lastValues[index] ?? 0) >= values.length)
      throw new Error(`value ${values.length} holds a value that does not come before it`)
    if (kind !== 'list' && run.names?.length !== run.values.length)
      throw new Error(`run ${index} lacks a name for each value`)
    return run
  }

  function build({ kind, label, runs: indexes, serial }: SavedShape): unknown {
    const runs = indexes.map((index) => readRun(index, kind))
    const size = runs.reduce((sum, run) => sum + run.values.length, 0)
    if (size > MOST_CHILDREN + 1)
      throw new Error(`value ${values.length} has more than ${MOST_CHILDREN} children`)
    let [names, children]: [string[]?, number[]?] = []
    const shape: Shape = {
      kind,
      label,
      size,
      isOpaque: serial !== undefined,
      nameAt: (index) =>
        kind === 'list' ? String(index) : ((names ??= runs.flatMap((run) => run.names ?? []))[index] ?? ''),
      valueAt: (index) => values[(children ??= runs.flatMap((run) => run.values))[index] ?? -1],
    }
    if (size > MOST_BUILT || kind === 'summary') return new StandIn(shape)
    if (kind === 'error') return buildError(shape)
    if (label !== '' || shape.isOpaque) return new StandIn(shape)
    const entries = listEntries(shape)
    return kind === 'list' ? entries.map(([, value]) => value) : Object.fromEntries(entries)
  }

  for (const saved of file.values) {
    if (typeof saved !== 'object' || saved === null) values.push(saved)
    else if ('runs' in saved) values.push(build(saved))
    else if (saved.kind === 'undefined') values.push(undefined)
    else values.push(saved.kind === 'bigint' ? BigInt(saved.text) : Number(saved.text))
  }
  return values
}
