import type { Draft } from '#machines/choices/rules/question.ts'
import { sha256 } from '../secrets.ts'
import type { Placement } from './change.ts'
import { indexByFileId } from './imports.ts'

/** Stands for a question's words, whatever their case, spacing or apostrophes, and the order of its choices. */
export interface Wording {
  text: string
  choices: string[]
  answer: string
}

export type StoredWording = Placement & Wording

/** A question in a file. It may update one in the set `home`, or in any set if that is `ANY_SET`. */
export interface FileWording extends Wording {
  id?: string
  home: string | undefined
  /** The file names its set, so the question may have been moved there from another. */
  isPlaced: boolean
}

export const ANY_SET = ''

/** Longer words are hashed, so that the wording of every stored question fits in memory. */
const LONGEST_KEY = 64

function toKey(words: string): string {
  const plain = words
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/\s{2,}/g, ' ')
    .normalize()
  return plain.length > LONGEST_KEY ? sha256(plain) : plain
}

export function toWording({ text, choices }: Draft): Wording {
  const keys = choices.map((choice) => toKey(choice.text))
  const answer = keys[choices.findIndex(({ correct }) => correct)] ?? ''
  return { text: toKey(text), choices: keys.sort(), answer }
}

export const allWords = ({ text, choices }: Wording): string => [text, ...choices].join('|')

const sharesHalfOfChoices = (a: Wording, b: Wording): boolean =>
  2 * a.choices.filter((choice) => b.choices.includes(choice)).length >= b.choices.length

export function groupBy<Item>(items: Iterable<Item>, keysOf: (item: Item) => string[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>()
  for (const item of items)
    for (const key of new Set(keysOf(item))) {
      const group = groups.get(key)
      if (group) group.push(item)
      else groups.set(key, [item])
    }
  return groups
}

/** Finds the stored question that each row of a file is a version of, by the surest sign first. None is given twice. */
export function matchQuestions(
  rows: readonly FileWording[],
  stored: readonly StoredWording[],
): Map<FileWording, StoredWording> {
  const matches = new Map<FileWording, StoredWording>()
  const free = new Set(stored)
  function matchBy(find: (row: FileWording) => StoredWording | undefined): void {
    for (const row of rows) {
      const match = matches.has(row) ? undefined : find(row)
      if (match && free.delete(match)) matches.set(row, match)
    }
  }
  const firstFree = (group?: StoredWording[]): StoredWording | undefined =>
    group?.find((each) => free.has(each))
  const groupInSets = (keyOf: (wording: Wording) => string): Map<string, StoredWording[]> =>
    groupBy(free, (each) => [each.set, ANY_SET].map((set) => `${set}|${keyOf(each)}`))

  const sets = groupBy(stored, ({ set }) => [set])
  const idsInSets = new Map([...sets].map(([set, questions]) => [set, indexByFileId(questions)]))
  matchBy(({ id = '', home = ANY_SET }) => idsInSets.get(home)?.get(id))

  // Many sheets number their questions from 1, so an id in another set counts only with the same text.
  const byId = groupBy(free, ({ id, fileId, text }) => [id, fileId ?? id].map((each) => `${each}|${text}`))
  matchBy(({ id = '', text, home, isPlaced }) =>
    isPlaced || home === ANY_SET ? firstFree(byId.get(`${id}|${text}`)) : undefined,
  )

  // A row that was moved and reworded at once is known by its id and its choices, unless others have those choices too.
  const byChoices = groupBy(stored, ({ choices }) => [choices.join('|')])
  matchBy(({ id, choices, isPlaced }) => {
    const [only, another] = byChoices.get(choices.join('|')) ?? []
    return isPlaced && only && !another && [only.id, only.fileId].includes(id ?? '') ? only : undefined
  })

  const byWords = groupInSets(allWords)
  matchBy((row) =>
    row.home === undefined ? undefined : firstFree(byWords.get(`${row.home}|${allWords(row)}`)),
  )

  // One of the choices may be what was corrected. Another class's set may ask the same with other choices.
  const byText = groupInSets(({ text }) => text)
  matchBy((row) => {
    if (row.id !== undefined || row.home === undefined || row.home === ANY_SET) return undefined
    const [only, another] = byText.get(`${row.home}|${row.text}`) ?? []
    return only && !another && sharesHalfOfChoices(row, only) ? only : undefined
  })
  return matches
}
