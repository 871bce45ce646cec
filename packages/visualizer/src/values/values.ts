import { t as panelText } from '../text/panel.ts'
import { t } from '../text/values.ts'
import { childAt, isMasked, isWithheld, readShape, translate, type Located } from './located.ts'
import { maskText } from './secrets.ts'
import { formatPrimitive, type Shape } from './shape.ts'
import { shapeOf } from './shapeOf.ts'

export type { Located } from './located.ts'

/** What is inside a value. Each child is read only when the iterator reaches it. */
export interface Children {
  size: number
  values: () => Generator<Located, void>
}

const PREVIEW_LENGTH = 60
/** A text is given this much room, however little is left on its line. */
const SHORTEST_TEXT = 24
/** A preview shows less than this of a text, so no more of it is searched for secrets. */
const SEARCHED_LENGTH = 2000

const hideInText = (text: string, { guide }: Located): string =>
  maskText(text.slice(0, SEARCHED_LENGTH), guide.mask, () => panelText('value.hidden'))

const holdsSecret = (located: Located): boolean =>
  typeof located.value === 'string' &&
  hideInText(located.value, located) !== located.value.slice(0, SEARCHED_LENGTH)

/** Whether a value is hidden until the person asks for it. */
export const isSecret = (located: Located): boolean =>
  isWithheld(located) || isMasked(located) || holdsSecret(located)

/** This is undefined for a value that has no inside. */
export function readChildren(parent: Located): Children | undefined {
  const shape = readShape(parent)
  if (!shape || (shape.kind === 'summary' && shape.size === 0)) return undefined
  return {
    size: shape.size,
    *values() {
      for (let index = 0; index < shape.size; index++) yield childAt(parent, shape, index)
    },
  }
}

function previewContents(located: Located, shape: Shape, room: number): string {
  const isList = shape.kind === 'list'
  const parts: string[] = []
  let left = room - 2
  for (let index = 0; index < shape.size; index++) {
    // Each level uses up room, so a value that contains itself comes to an end too.
    if (left <= 0) {
      parts.push('…')
      break
    }
    const child = childAt(located, shape, index)
    const name = isList ? '' : `${previewLabel(child.name ?? '', child, PREVIEW_LENGTH)}: `
    const part = name + (isSecret(child) ? panelText('value.hidden') : preview(child, left - name.length))
    parts.push(part)
    left -= part.length + 2
  }
  const label = shape.label || (isList && left <= 0 && parts.at(-1) === '…' ? `(${shape.size})` : '')
  return (label && `${label} `) + (isList ? `[${parts.join(', ')}]` : `{${parts.join(', ')}}`)
}

function previewLabel(label: string, located: Located, room: number): string {
  const text = hideInText(label, located)
  return text.length > room ? `${text.slice(0, room)}…` : text
}

/** A value on one line. Secrets inside it stay hidden, and what does not fit in about `room` characters is left out. */
export function preview(located: Located, room = PREVIEW_LENGTH): string {
  const { value } = located
  const translated = translate(located)
  if (translated !== undefined) return translated
  const shape = shapeOf(value)
  const textRoom = Math.max(room, SHORTEST_TEXT) * 2
  if (shape?.kind === 'list' || shape?.kind === 'fields') return previewContents(located, shape, room)
  if (shape) return previewLabel(shape.label, located, textRoom)
  if (typeof value !== 'string' || value.length <= textRoom) return formatPrimitive(value)
  return `${formatPrimitive(`${value.slice(0, textRoom)}…`)} ${t('length', { count: value.length })}`
}

/** Like `preview`, but for a value that may itself be a secret. */
export const safePreview = (located: Located): string =>
  isSecret(located) ? panelText('value.hidden') : preview(located)
