import type { AnyEventObject } from 'xstate'
import { errorMessage } from '../errors.ts'
import { t } from '../text/panel.ts'
import { isSecret, readChildren, type Located } from '../values/values.ts'

/** Reads an event that was typed as JSON. It throws a sentence that names what is wrong. */
export function parseEvent(text: string): AnyEventObject {
  let typed: unknown
  try {
    typed = JSON.parse(text)
  } catch (cause) {
    throw new Error(t('typed.notJson', { cause: errorMessage(cause) }), { cause })
  }
  if (typeof typed !== 'object' || typed === null || !('type' in typed) || typeof typed.type !== 'string')
    throw new Error(t('typed.noType'))
  if (typed.type === '' || typed.type === '*' || typed.type.startsWith('xstate.'))
    throw new Error(t('typed.reserved', { type: typed.type }))
  return { ...typed, type: typed.type }
}

/** A longer event is of no use in a box of one line. */
const MOST_VALUES = 100

/** An event as JSON, unless that would lose a part of it or show a secret. */
export function toEditableJson(event: Located): string | undefined {
  let count = 0
  function isEditable(located: Located): boolean {
    const { value } = located
    if (++count > MOST_VALUES || isSecret(located)) return false
    if (value === null || ['string', 'boolean', 'undefined'].includes(typeof value) || Number.isFinite(value))
      return true
    const isPlain =
      Array.isArray(value) || (typeof value === 'object' && Object.getPrototypeOf(value) === Object.prototype)
    const children = isPlain ? readChildren(located) : undefined
    return children !== undefined && children.size <= MOST_VALUES && [...children.values()].every(isEditable)
  }
  return isEditable(event) ? JSON.stringify(event.value) : undefined
}
