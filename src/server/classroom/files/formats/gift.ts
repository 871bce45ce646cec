import { LENGTHS } from '#machines/choices/rules/question.ts'
import { linesOf } from '../text.ts'
import type { Entry } from './entry.ts'
import { readGiftQuestion } from './gift-question.ts'
import { masked } from './gift-text.ts'

const CATEGORY = /^\$CATEGORY:/i

/** Finds a line that only GIFT would have. */
export const GIFT_SIGN =
  /^(\$CATEGORY:|::|\[(html|moodle|plain|markdown)\])|\{\s*([=~#}]|$|(T|F|TRUE|FALSE)\s*[#}])/i

/** Far above what a question may have, markup and all. It only bounds the work. */
const MOST_CHARACTERS = 200_000

interface Block {
  line: number
  raw: string
  place: 'before' | 'inside' | 'after'
}

/** The last part of a path such as `$course$/top/Safety/Scams`, in which `//` stands for a slash. */
function topicOf(path: string): string {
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
  return place !== 'after' || !(text.startsWith('::') || masked(text).includes('{'))
}

function add(block: Block, text: string): void {
  if (block.raw.length <= MOST_CHARACTERS) block.raw += block.raw === '' ? text : `\n${text}`
  const syntax = masked(text)
  const [open, close] = [syntax.lastIndexOf('{'), syntax.lastIndexOf('}')]
  if (open !== close) block.place = open > close ? 'inside' : 'after'
}

function entryOf({ line, raw }: Block, topic: string): Entry {
  if (raw.length > MOST_CHARACTERS) return { line, fault: { code: 'farTooLong' } }
  const reading = readGiftQuestion(raw)
  return 'fault' in reading ? { ...reading, line } : { ...reading, topic, line }
}

export function* readGift(whole: string): Generator<Entry> {
  let block: Block | undefined
  let [topic, isGap] = ['', false]
  for (const { line, text, afterGap } of linesOf(whole)) {
    isGap ||= afterGap
    if (text.startsWith('//')) continue
    if (block && !continues(block, text, isGap)) {
      yield entryOf(block, topic)
      block = undefined
    }
    isGap = false
    if (CATEGORY.test(text)) topic = topicOf(text.replace(CATEGORY, ''))
    else add((block ??= { line, raw: '', place: 'before' }), text)
  }
  if (block) yield entryOf(block, topic)
}
