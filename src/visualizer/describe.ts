import type { StateValue } from 'xstate'
import { activePaths } from '#machines/core/states.ts'

const LINE_LENGTH = 30
const MOST_ITEMS = 16

/** A context as indented text. What fits on a line stays on one, and long lists are cut short. */
export function formatContext(value: unknown, indent = ''): string {
  const shown = (value as { toJSON?: () => unknown } | null | undefined)?.toJSON?.() ?? value
  if (typeof shown !== 'object' || shown === null) return JSON.stringify(shown) ?? 'undefined'
  const isList = Array.isArray(shown)
  const entries = Object.entries(shown)
  const parts = entries
    .slice(0, MOST_ITEMS)
    .map(([key, item]) => (isList ? '' : `${key}: `) + formatContext(item, `${indent}  `))
  if (entries.length > MOST_ITEMS) parts.push(`… ${entries.length - MOST_ITEMS} more`)
  const [open, close] = isList ? ['[', ']'] : ['{', '}']
  const line = parts.join(', ')
  const isFlat = line.length <= LINE_LENGTH || (isList && !/[[{]/.test(line))
  return isFlat
    ? open + line + close
    : `${open}\n${parts.map((part) => `${indent}  ${part}`).join('\n')}\n${indent}${close}`
}

const leavesOf = (value: StateValue): string[] =>
  activePaths(value).filter((path, _, all) => !all.some((other) => other.startsWith(`${path}.`)))

/** The innermost states that are active now and were not before. */
export function statesEntered(now: StateValue, before: StateValue = {}): string[] {
  const earlier = leavesOf(before)
  return leavesOf(now).filter((path) => !earlier.includes(path))
}
