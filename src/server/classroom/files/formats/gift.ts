import { LENGTHS } from '#machines/choices/rules/question.ts'
import { checkQuestionCount } from '../refusal.ts'
import { nonBlankLines } from '../text.ts'
import type { Warnings } from '../warnings.ts'
import type { Entry } from './entry.ts'
import { readGiftQuestion } from './gift-question.ts'
import { isGuessedHtml, maskEscapes } from './gift-text.ts'

const CATEGORY = /^\$CATEGORY:/i

/** Finds a line that only GIFT would have. */
export const GIFT_SYNTAX =
  /^(\$CATEGORY:|::|\[(html|moodle|plain|markdown)\])|\{\s*([=~#}]|$|(T|F|TRUE|FALSE)\s*[#}])/i

/** This limit only bounds the work of parsing. No usable question comes near it. */
const MAX_CHARACTERS = 200_000

interface Block {
  line: number
  raw: string
  place: 'before' | 'inside' | 'after'
}

/** The last part of a path such as `$course$/top/Safety/Scams`, in which `//` stands for a slash. */
function parseTopic(path: string): string {
  const last =
    path
      .slice(-1000)
      .split(/(?<!\/)\/(?!\/)/)
      .findLast((part) => part.trim()) ?? ''
  const name = last
    .trim()
    .replaceAll('//', '/')
    .replace(/^Default for /, '')
  if (/^(top|\$\w+\$)$/.test(name)) return ''
  return name.slice(0, LENGTHS.topic).replace(/[\ud800-\udbff]$/, '')
}

/** People leave blank lines among a question's answers, and forget them before the next title. */
function continues({ place }: Block, text: string, afterGap: boolean): boolean {
  if (CATEGORY.test(text)) return false
  if (afterGap) return place === 'inside' && /^[=~#}]/.test(text)
  return place !== 'after' || !(text.startsWith('::') || maskEscapes(text).includes('{'))
}

function add(block: Block, text: string, indent: string): void {
  if (block.raw.length <= MAX_CHARACTERS) block.raw += block.raw === '' ? text : `\n${indent}${text}`
  const syntax = maskEscapes(text)
  const [open, close] = [syntax.lastIndexOf('{'), syntax.lastIndexOf('}')]
  if (open !== close) block.place = open > close ? 'inside' : 'after'
}

function readBlock({ line, raw }: Block, topic: string, warnings: Warnings): Entry {
  if (raw.length > MAX_CHARACTERS) return { line, fault: { code: 'farTooLong' } }
  const reading = readGiftQuestion(raw)
  if ('fault' in reading) return { ...reading, line }
  if (isGuessedHtml(raw)) warnings.addRow('readAsHtml', line, reading.text)
  return { ...reading, topic, line }
}

function* findBlocks(whole: string): Generator<[block: Block, topic: string]> {
  let block: Block | undefined
  let [topic, isGap] = ['', false]
  for (const { line, text, indent, afterGap } of nonBlankLines(whole)) {
    isGap ||= afterGap
    if (text.startsWith('//')) continue
    if (block && !continues(block, text, isGap)) {
      yield [block, topic]
      block = undefined
    }
    isGap = false
    if (CATEGORY.test(text)) topic = parseTopic(text.replace(CATEGORY, ''))
    else add((block ??= { line, raw: '', place: 'before' }), text, indent)
  }
  if (block) yield [block, topic]
}

/** The questions are counted before any is parsed, so that too many are refused at once. */
export function readGift(whole: string, warnings: Warnings): Entry[] {
  const blocks: [Block, string][] = []
  let questions = 0
  for (const [block, topic] of findBlocks(whole)) {
    if (block.place !== 'before') checkQuestionCount(++questions)
    checkQuestionCount(blocks.push([block, topic]) - questions)
  }
  return blocks.map(([block, topic]) => readBlock(block, topic, warnings))
}
