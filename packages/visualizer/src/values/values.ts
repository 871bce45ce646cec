import type { AnyActorRef } from 'xstate'
import { t } from '../text/panel.ts'
import type { ActorGuide } from '../host.ts'
import type { ActorSnapshot } from '../recorder/track.ts'

/** A value in a context or an event, with what is needed to show it as its page wants. */
export interface Located {
  /** Such as `context.round.moves.0`. */
  path: string
  value: unknown
  snapshot: ActorSnapshot
  guide: ActorGuide
}

const PREVIEW_LENGTH = 60

const isActor = (value: object): value is AnyActorRef => 'sessionId' in value && 'send' in value

export const isSecret = ({ path, snapshot, guide }: Located): boolean =>
  guide.isSecret?.(path, snapshot) ?? false

const translate = ({ path, value, snapshot, guide }: Located): string | undefined =>
  guide.translate?.(path, value, snapshot)

export const isList = (value: unknown): value is Iterable<unknown> =>
  Array.isArray(value) || value instanceof Set || (ArrayBuffer.isView(value) && Symbol.iterator in value)

function entries(value: unknown): [string, unknown][] | undefined {
  if (typeof value !== 'object' || value === null) return undefined
  if (isActor(value) || value instanceof Date || value instanceof Error || value instanceof RegExp)
    return undefined
  if (value instanceof Map) return [...value].map(([key, item]) => [String(key), item])
  return Object.entries(isList(value) ? [...value] : value)
}

/** What is inside a value, by key. This is undefined for a value that is shown whole. */
export function readChildren(parent: Located): Map<string, Located> | undefined {
  const inside = translate(parent) === undefined ? entries(parent.value) : undefined
  return (
    inside &&
    new Map(inside.map(([key, value]) => [key, { ...parent, path: `${parent.path}.${key}`, value }]))
  )
}

function formatWhole(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value)
  if (typeof value === 'function') return `${value.name}()`
  if (typeof value === 'object' && value !== null && isActor(value)) return t('value.actor', { id: value.id })
  return String(value)
}

/** A value on one line. Secrets inside it stay hidden, and what does not fit in `room` characters is left out. */
export function preview(located: Located, room = PREVIEW_LENGTH): string {
  const children = readChildren(located)
  if (!children) return translate(located) ?? formatWhole(located.value)
  const parts: string[] = []
  for (const [key, child] of children) {
    // Each level uses up room, so a value that contains itself comes to an end too.
    const left = room - 2 - parts.join(', ').length
    if (left <= 0) {
      parts.push('…')
      break
    }
    const name = isList(located.value) ? '' : `${key}: `
    parts.push(name + (isSecret(child) ? t('value.hidden') : preview(child, left - name.length)))
  }
  return isList(located.value) ? `[${parts.join(', ')}]` : `{${parts.join(', ')}}`
}

/** Like `preview`, but for a value that may itself be a secret. */
export const safePreview = (located: Located): string =>
  isSecret(located) ? t('value.hidden') : preview(located)
