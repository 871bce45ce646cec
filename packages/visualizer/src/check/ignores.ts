import type { Rule } from './finding.ts'

const IGNORE = /(?:\/\/|\/\*+|^\s*\*)\s*statechart-ignore\b[ \t]*((?:[a-z]+(?:-[a-z]+)+[ ,]*)*)/gm
const COMMENT_LINE = /^\s*(\/\/|\/\*|\*)/
const EVERY_RULE = '*'

/**
 * The rules that comments silence at a place, given the text on either side of it. Such a comment is on the same line,
 * or among the comments just above it. One that names no rule silences all.
 */
export function readIgnores(before: string, after: string): string[] | undefined {
  const lines = (before.slice(-2000) + (after.slice(0, 2000).split('\n', 1)[0] ?? '')).split('\n')
  const lastCode = lines.slice(0, -1).findLastIndex((line) => !COMMENT_LINE.test(line))
  const comments = [
    ...lines
      .slice(lastCode + 1)
      .join('\n')
      .matchAll(IGNORE),
  ]
  if (comments.length === 0) return undefined
  return comments.flatMap(([, rules = '']) => rules.match(/[a-z-]+/g) ?? [EVERY_RULE])
}

export const isIgnored = (rule: Rule, ignores: string[] = []): boolean =>
  ignores.includes(rule) || ignores.includes(EVERY_RULE)
