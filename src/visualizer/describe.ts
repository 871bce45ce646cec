import type { AnyActorRef, StateValue } from 'xstate'
import { activePaths } from '#machines/core/states.ts'

const LINE_LENGTH = 30
const MOST_ITEMS = 16

const isActor = (value: object): value is AnyActorRef => 'sessionId' in value && 'send' in value

/** A context as indented text. What fits on a line stays on one, and long lists are cut short. */
export function formatContext(value: unknown, indent = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'undefined'
  if (isActor(value)) return `<${value.id}>`
  if (value instanceof Map) return `Map(${value.size})`
  const isList = Array.isArray(value)
  const entries = Object.entries(value)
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

const leafPaths = (value: StateValue): string[] =>
  activePaths(value).filter((path, _, all) => !all.some((other) => other.startsWith(`${path}.`)))

/** The innermost states that are active now and were not before. */
export function statesEntered(now: StateValue, before: StateValue = {}): string[] {
  const earlier = leafPaths(before)
  return leafPaths(now).filter((path) => !earlier.includes(path))
}
