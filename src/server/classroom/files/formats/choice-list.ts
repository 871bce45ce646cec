import type { QuestionFault } from '#machines/choices/faults.ts'
import { isTruthValue } from './true-false.ts'

// Reads a question's choices where they share one cell.

/** Commas and slashes also stand inside choices, as in "Washington, D.C." and "1/2". */
const UNSURE_DIVIDERS = [/[,،] /, /、/, /[,，،]/, / \/ /, /\//]

/** What may stand between two choices, from the surest to the one that is most often a part of a choice. */
const DIVIDERS = [/\|+/, /[;；؛]/, ...UNSURE_DIVIDERS]

/** Six choices of the greatest length are shorter than this. */
const MAX_CHARACTERS = 5000

const QUOTED = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'/g
const LABEL = /(?<=^|[\s|;；,，])\(?([a-h])(?:[)）、．:：]|\.(?![a-z]\.))/gi

/** `["Oak", "Fir"]`, as programs write it with either kind of quotation mark. */
function splitQuoted(cell: string): string[] | undefined {
  const items = [...cell.matchAll(QUOTED)]
  if (items.length < 2 || !/^[[{(]?[\s,]*[\]})]?$/.test(cell.replace(QUOTED, ''))) return undefined
  return items.map(([, double, single]) =>
    (double ?? single ?? '').replace(/\\(u[\da-f]{4}|.)/gi, (_, code: string) => {
      if (code.length > 1) return String.fromCharCode(parseInt(code.slice(1), 16))
      return code === 'n' ? '\n' : code
    }),
  )
}

/** "A. Oak B. Fir". The letters are dropped, because the game shuffles the choices. */
function splitLabelled(cell: string): string[] | undefined {
  const labels: RegExpExecArray[] = []
  for (const label of cell.matchAll(LABEL))
    if (label[1]?.toLowerCase() === 'abcdefgh'[labels.length]) labels.push(label)
  if (labels.length < 2 || labels[0]?.index !== 0) return undefined
  return labels.map((label, at) =>
    cell
      .slice(label.index + label[0].length, labels[at + 1]?.index)
      .trim()
      .replace(/[|;；,，]$/, ''),
  )
}

const LEADING_LABEL = /^\(?([a-h])(?:[)）、．]|\. )\s*(?=\S)/i

/** Takes the letters off choices that each have a cell, if all of them are lettered in order. */
export function withoutLabels(choices: string[]): string[] {
  const areLabelled = choices.every(
    (choice, at) => choice === '' || LEADING_LABEL.exec(choice)?.[1]?.toLowerCase() === 'abcdefgh'[at],
  )
  return areLabelled ? choices.map((choice) => choice.replace(LEADING_LABEL, '')) : choices
}

/** The divider that a column uses: the surest of those that most of its cells have, or else the commonest. */
export function findDivider(cells: readonly string[]): RegExp | undefined {
  const filled = cells.filter(Boolean)
  const counts = DIVIDERS.map((divider) => filled.filter((cell) => divider.test(cell)).length)
  const usual = counts.findIndex((count) => count >= filled.length / 2)
  return DIVIDERS[usual >= 0 ? usual : counts.indexOf(Math.max(...counts))]
}

interface Split {
  choices: string[]
  /** Whether only commas or slashes said where the choices end. */
  isUnsure: boolean
}

export function splitChoices(cell: string, divider: RegExp | undefined): Split {
  if (cell.length > MAX_CHARACTERS) return { choices: [cell], isUnsure: false }
  const quoted = splitQuoted(cell)
  const marked = splitLabelled(quoted?.join('\n') ?? cell) ?? quoted
  const between = cell.includes('\n') || !divider ? '\n' : divider
  const choices = marked ?? cell.replace(/^\[([^[\]]*)\]$/, '$1').split(between)
  return {
    choices: choices.map((choice) => choice.trim()),
    isUnsure: !marked && UNSURE_DIVIDERS.some((unsure) => unsure === between),
  }
}

const isTrueOrFalse = (choices: string[]): boolean => choices.length === 2 && choices.every(isTruthValue)

/** How many choices a cell lists. A lone choice and a true/false pair say nothing about the other rows. */
function countListed({ choices }: Split): number | undefined {
  const filled = choices.filter(Boolean)
  return filled.length < 2 || isTrueOrFalse(filled) ? undefined : filled.length
}

/** The commonest count. A tie goes to the lowest, because a comma inside a choice adds to it. */
export function findUsualCount(splits: readonly Split[]): number | undefined {
  const rows = new Map<number, number>()
  for (const count of splits.map(countListed)) if (count) rows.set(count, (rows.get(count) ?? 0) + 1)
  return [...rows].sort(([a, rowsOfA], [b, rowsOfB]) => rowsOfB - rowsOfA || a - b)[0]?.[0]
}

export function findCountFault(split: Split, usual: number | undefined): QuestionFault | undefined {
  const count = split.isUnsure ? countListed(split) : undefined
  return count && usual && count !== usual ? { code: 'unevenChoices', values: { count, usual } } : undefined
}
