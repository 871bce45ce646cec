import { MASKED } from '../values/secrets.ts'
import type { SavedRun, SavedValue } from './format.ts'
import type { Scrubber } from './scrubber.ts'

const LONGEST_TEXT = 20_000

const shorten = (text: string): string =>
  text.length > LONGEST_TEXT
    ? `${text.slice(0, LONGEST_TEXT)}… (not saved: ${text.length - LONGEST_TEXT} more characters)`
    : text

function textOf(value: SavedValue): string {
  if (typeof value === 'string') return value
  return typeof value === 'object' && value && 'label' in value ? value.label : ''
}

/** Takes the copies of secrets out of finished tables, and only then cuts long texts, so that no half of one is left. */
export function scrubValues(
  values: SavedValue[],
  runs: SavedRun[],
  scrubber: Scrubber,
): { values: SavedValue[]; runs: SavedRun[] } {
  for (const value of values) scrubber.learnFromText(textOf(value))
  for (const { names = [] } of runs) for (const name of names) scrubber.learnFromText(name)

  function scrubValue(value: SavedValue, index: number): SavedValue {
    const text = textOf(value)
    const safe = text && shorten(scrubber.scrub(text))
    if (safe === text) return value
    if (typeof value === 'object' && value && 'label' in value) return { ...value, label: safe }
    // Two texts may now read alike. As summaries, they still count as different.
    return { kind: 'summary', label: safe === MASKED ? safe : JSON.stringify(safe), runs: [], serial: index }
  }

  const numbers = new Map<string, number>()
  function scrubName(name: string): string {
    const safe = scrubber.removeCopies(name)
    if (safe === name) return name
    if (!numbers.has(name)) numbers.set(name, numbers.size + 1)
    return `${safe} #${numbers.get(name)}`
  }

  return {
    values: values.map(scrubValue),
    runs: runs.map(({ names, values }) => ({ names: names?.map(scrubName), values })),
  }
}
