import type { Warning } from '#machines/choices/faults.ts'
import {
  addCorrections,
  ENCODINGS,
  type Corrections,
  type Doubt,
  type DoubtOption,
  type Sample,
} from '#machines/choices/reading.ts'
import { decode } from '#server/encoding.ts'
import { RefusedFile } from './refusal.ts'
import { hideAddresses } from './text.ts'
import type { ReaderNotes } from './warnings.ts'

// Turns what a reader has guessed into a question for the teacher, by reading the file in each of the other ways.

export type Candidate = Omit<DoubtOption, 'samples' | 'count'>

/** The ways in which a file might be read. It is a doubt only if they give different results. */
export interface Proposal extends Omit<Doubt, 'options'> {
  candidates: Candidate[]
  /** What `settled` calls it, where a file can have several doubts about the same thing. */
  key?: string
  /** Reads only as much as the candidates change, which is quicker than reading the whole file again. */
  read?: (corrections: Corrections) => Sample[]
}

interface Trial {
  candidate: Candidate
  results: Sample[]
}

export const AS_READ: Candidate = { means: 'asRead', change: {} }

const SAMPLES_SHOWN = 3
const CHARACTERS_SHOWN = 80
const LEAD_CHARACTERS = 30
const MOST_PIECES = 2000

export const findWarning = <Code extends Warning['code']>(
  { warnings }: Pick<ReaderNotes, 'warnings'>,
  ...codes: Code[]
): Extract<Warning, { code: Code }> | undefined =>
  warnings.find((each): each is Extract<Warning, { code: Code }> => codes.includes(each.code as Code))

const shorten = (text: string): string =>
  text.length > CHARACTERS_SHOWN ? `${text.slice(0, CHARACTERS_SHOWN).replace(/\p{Cs}$/u, '')}…` : text

/** The first few places where the trials differ, and any later ones that it takes to tell them all apart. */
function findTellingPlaces(trials: readonly Trial[]): number[] {
  const countLooks = (places: number[]): number =>
    new Set(trials.map(({ results }) => JSON.stringify(places.map((place) => results[place])))).size
  const longest = Math.max(0, ...trials.map(({ results }) => results.length))
  const places: number[] = []
  for (let place = 0; place < longest; place++) {
    const isShort = places.length < SAMPLES_SHOWN
    if (!isShort && countLooks(places) === trials.length) break
    const isTelling = isShort
      ? trials.length === 1 || countLooks([place]) > 1
      : countLooks([...places, place]) > countLooks(places)
    if (isTelling) places.push(place)
  }
  return places
}

/** Keeps the first of the trials that read alike, and shows the places where the rest differ. */
function toOptions(trials: readonly Trial[]): DoubtOption[] {
  const keys = trials.map(({ results }) => JSON.stringify(results))
  const distinct = trials.filter((_, index) => keys.indexOf(keys[index] ?? '') === index)
  const places = findTellingPlaces(distinct)
  return distinct.map(({ candidate, results }) => {
    const differing = places.flatMap((place) => results[place] ?? [])
    const samples = (differing.length > 0 ? differing : results.slice(-SAMPLES_SHOWN)).map(
      ({ text, answer }) => ({ text: shorten(text), answer: answer && shorten(answer) }),
    )
    return { ...candidate, samples, count: results.length }
  })
}

/** The cells and lines of a file that are more than ASCII, each from just before its first such letter. */
function findForeignPieces(bytes: Uint8Array): Buffer {
  const pieces = new Set<string>()
  for (const [piece] of Buffer.from(bytes)
    .toString('latin1')
    .matchAll(/[^\r\n\t,;"]+/g)) {
    const first = piece.search(/[\x80-\xff]/)
    const start = first > LEAD_CHARACTERS ? piece.lastIndexOf(' ', first - LEAD_CHARACTERS) + 1 : 0
    if (first >= 0) pieces.add(piece.slice(start))
    if (pieces.size === MOST_PIECES) break
  }
  return Buffer.from([...pieces].join('\n'), 'latin1')
}

/** Shows the file's letters in the encoding that was guessed, and in each other one that could have written them. */
export function doubtEncoding(
  bytes: Uint8Array,
  notes: ReaderNotes,
  corrections: Corrections,
): Doubt | undefined {
  const guess = findWarning(notes, 'notUnicode', 'unreadableCharacters')?.values.encoding
  if (!guess || corrections.encoding || guess.startsWith('utf-16')) return undefined
  const pieces = findForeignPieces(bytes)
  const trials = [guess, ...ENCODINGS.filter((name) => name !== 'utf-16')].flatMap((encoding) => {
    const { text } = decode(pieces, encoding)
    if (encoding !== guess && /[\ufffd\x80-\x9f\p{Co}]/u.test(text)) return []
    const results = text.split('\n').map((line) => ({ text: hideAddresses(line) }))
    return { candidate: { means: 'encoding', text: encoding, change: { encoding } } as const, results }
  })
  const options = toOptions(trials).map((option) => ({ ...option, count: undefined }))
  return options.length > 1 ? { about: 'encoding', options } : undefined
}

/** A reading that would go over a limit gives nothing, and so is not offered. */
function tryReading(read: (corrections: Corrections) => Sample[], corrections: Corrections): Sample[] {
  try {
    return read(corrections)
  } catch (error) {
    if (error instanceof RefusedFile) return []
    throw error
  }
}

/** Asks whether the commas that have shifted some rows belong to their text. */
export function* proposeCommas(notes: ReaderNotes): Generator<Proposal> {
  const text = findWarning(notes, 'strayCommas')?.values.text
  const candidates = (['inText', 'betweenCells'] as const).map((commas) => ({
    means: commas,
    change: { commas },
  }))
  if (text) yield { about: 'commas', text, candidates }
}

/** The first proposal that the teacher has not answered, and whose candidates give different results. */
export function findDoubt(
  proposals: Iterable<Proposal>,
  corrections: Corrections,
  readWhole: (corrections: Corrections) => Sample[],
): Doubt | undefined {
  const { settled = [] } = corrections
  for (const { candidates, key: ownKey, read = readWhole, ...question } of proposals) {
    const key = ownKey ?? question.about
    if (settled.includes(key)) continue
    const trials = candidates
      .map((candidate) => ({
        candidate,
        results: tryReading(read, addCorrections(corrections, candidate.change)),
      }))
      .filter(({ results }) => results.length > 0)
    const options = toOptions(trials).map((option) => ({
      ...option,
      change: { ...option.change, settled: [...settled, key] },
    }))
    // A lone reading needs the teacher's word too, if its columns were guessed or the file gives nothing without it.
    const isAskedAlone = (): boolean => question.about === 'columns' || read(corrections).length === 0
    if (options.length > 1 || (options.length === 1 && isAskedAlone())) return { ...question, options }
  }
  return undefined
}
