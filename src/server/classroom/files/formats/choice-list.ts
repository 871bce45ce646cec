import type { QuestionFault } from '#machines/choices/faults.ts'
import type { Split } from '#machines/choices/reading.ts'
import { isTruthValue } from './true-false.ts'

// Reads a question's choices where they share one cell.

/** Commas and slashes also stand inside choices, as in "Washington, D.C." and "1/2". */
const COMMAS = [/[,،] /, /、/, /[,，،]/]
const SLASHES = [/ \/ /, /\//]
const UNSURE_DIVIDERS = [...COMMAS, ...SLASHES]

/** What may stand between two choices, from the surest to the one that is most often a part of a choice. */
const DIVIDERS = [/\|+/, /[;；؛]/, ...UNSURE_DIVIDERS]

/** Six choices of the greatest length are shorter than this. */
const MAX_CHARACTERS = 5000
/** A cell with more pieces and dividers than this has too many choices, however it is split. */
const MOST_PIECES = 99

const QUOTED = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'/g
const LABEL = /(?<=^|[\s|;；,，])\(?([a-h])(?:[)）、．:：]| ?->|\.(?![a-z]\.))/gi

/** `["Oak", "Fir"]` or `{"A": "Oak", "B": "Fir"}`, as programs write them with either kind of quotation mark. */
function splitQuoted(cell: string): string[] | undefined {
  const items = [...cell.matchAll(QUOTED)]
  const rest = cell.replace(QUOTED, '').replace(/\s/g, '')
  const isKeyed =
    /^\{:(,:)+\}$/.test(rest) && items.every(([item], at) => at % 2 === 1 || /^.[a-h\d].$/i.test(item))
  if (items.length < 2 || !(isKeyed || /^[[{(]?,*[\]})]?$/.test(rest))) return undefined
  return items
    .filter((_, at) => !isKeyed || at % 2 === 1)
    .map(([, double, single]) =>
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
      .replace(/(\|+|[;；,，])$/, ''),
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
function findDivider(cells: readonly string[], dividers = DIVIDERS): RegExp | undefined {
  const filled = cells.filter(Boolean)
  const counts = dividers.map((divider) => filled.filter((cell) => divider.test(cell)).length)
  const usual = counts.findIndex((count) => count >= filled.length / 2)
  return dividers[usual >= 0 ? usual : counts.indexOf(Math.max(...counts))]
}

/** Whether a divider is inside a choice: in "1,000", in brackets, or in "Yes, always". */
function isInsideChoice(before: string, divider: string, after: string): boolean {
  if (/(^|\D)\d{1,3}$/.test(before) && divider === ',' && /^\d{3}\b/.test(after)) return true
  return /[([][^)\]]*$/.test(before) || (/^\s*\p{Lu}/u.test(before) && /^\s*\p{Ll}/u.test(after))
}

/** Splits a cell at the dividers, apart from those that `isInside` a choice. */
function splitExcept(
  cell: string,
  divider: RegExp,
  isInside: (before: string, divider: string, after: string, index: number) => boolean,
): string[] {
  const [first = '', ...rest] = cell.split(new RegExp(`(${divider.source})`), MOST_PIECES)
  const choices = [first]
  for (let at = 0; at < rest.length; at += 2) {
    const [between = '', after = ''] = rest.slice(at, at + 2)
    const isJoined = isInside(choices.at(-1) ?? '', between, after, at / 2)
    choices.push(isJoined ? `${choices.pop()}${between}${after}` : after)
  }
  return choices
}

interface ChoiceList {
  choices: string[]
  /** Whether only commas or slashes said where the choices end. */
  isUnsure: boolean
}

function splitChoices(cell: string, divide: (text: string) => string[], isUnsure: boolean): ChoiceList {
  if (cell.length > MAX_CHARACTERS) return { choices: [cell], isUnsure: false }
  const quoted = splitQuoted(cell)
  const marked = splitLabelled(quoted?.join('\n') ?? cell) ?? quoted
  const text = cell.replace(/^\[([^[\]]*)\]$/, '$1')
  const lines = cell.includes('\n') ? text.split('\n') : undefined
  return {
    choices: (marked ?? lines ?? divide(text)).map((choice) => choice.trim()),
    isUnsure: isUnsure && !marked && !lines,
  }
}

/** Gives the function that splits the cells of a column. Only commas and slashes can be read in several ways. */
export function findSplitter(cells: readonly string[], split: Split): (cell: string) => ChoiceList {
  const divider = findDivider(cells) ?? /\n/
  const isUnsure = UNSURE_DIVIDERS.includes(divider)
  const slash = findDivider(cells, SLASHES) ?? divider
  function divide(text: string): string[] {
    const pieces = text.split(divider)
    if (!isUnsure || split === 'atEach') return pieces
    if (split === 'atSome') return splitExcept(text, divider, isInsideChoice)
    // A slash that every choice has, as in "1/2, 1/3", does not stand between them.
    if (split === 'atSlashes')
      return pieces.every((piece) => slash.test(piece)) || !slash.test(text) ? pieces : text.split(slash)
    const isPaired = pieces.length > 2 && pieces.length % 2 === 0
    return isPaired
      ? splitExcept(text, divider, (_before, _divider, _after, index) => index % 2 === 0)
      : pieces
  }
  return (cell) => splitChoices(cell, divide, isUnsure)
}

const isTrueOrFalse = (choices: string[]): boolean => choices.length === 2 && choices.every(isTruthValue)

/** How many choices a cell lists. A lone choice and a true/false pair say nothing about the other rows. */
function countListed({ choices }: ChoiceList): number | undefined {
  const filled = choices.filter(Boolean)
  return filled.length < 2 || isTrueOrFalse(filled) ? undefined : filled.length
}

/** The commonest count. A tie goes to the lowest, because a comma inside a choice adds to it. */
export function findUsualCount(splits: readonly ChoiceList[]): number | undefined {
  const rows = new Map<number, number>()
  for (const count of splits.map(countListed)) if (count) rows.set(count, (rows.get(count) ?? 0) + 1)
  return [...rows].sort(([a, rowsOfA], [b, rowsOfB]) => rowsOfB - rowsOfA || a - b)[0]?.[0]
}

export function findCountFault(split: ChoiceList, usual: number | undefined): QuestionFault | undefined {
  const count = split.isUnsure ? countListed(split) : undefined
  return count && usual && count !== usual ? { code: 'unevenChoices', values: { count, usual } } : undefined
}
