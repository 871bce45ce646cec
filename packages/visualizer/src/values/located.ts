import type { ActorGuide } from '../host.ts'
import type { ActorSnapshot } from '../recorder/track.ts'
import { isInstance } from './reflect.ts'
import { carriesSecret, isSecretField } from './secrets.ts'
import { StandIn, type Shape } from './shape.ts'
import { shapeOf } from './shapeOf.ts'

/** A value in a context or an event, with what is needed to show it as its page wants. */
export interface Located {
  /** Such as `context.round.moves.0`. */
  path: string
  value: unknown
  snapshot: ActorSnapshot
  guide: ActorGuide
  /** The type of the event whose payload this is, which may say that it holds a password. */
  topic?: string
  /** Its name or index in its parent. */
  name?: string
  parent?: Located
}

export const translate = ({ path, value, snapshot, guide }: Located): string | undefined =>
  guide.translate?.(path, value, snapshot)

/** A value that the page words for itself has no shape. */
export const readShape = (located: Located): Shape | undefined =>
  translate(located) === undefined ? shapeOf(located.value) : undefined

export function childAt(parent: Located, shape: Shape, index: number): Located {
  const { path, snapshot, guide } = parent
  const name = shape.nameAt(index)
  return { path: `${path}.${name}`, value: shape.valueAt(index), snapshot, guide, name, parent }
}

/** Whether a value is a password, a token or the like, by the name that it has or is given. */
export function isMasked({ name, value, parent, guide: { mask } }: Located): boolean {
  // A recording has left its secrets out already.
  if (name === undefined || !parent || isInstance(value, StandIn)) return false
  try {
    return (
      isSecretField(name, value, mask) ||
      carriesSecret(name, value, parent.value as object, parent.topic, mask)
    )
  } catch {
    // A proxy that will not say what a field is for may be holding a secret.
    return true
  }
}

/** Whether the page wants a value hidden, as one that would give a game away. */
export const isWithheld = ({ path, snapshot, guide }: Located): boolean =>
  guide.isSecret?.(path, snapshot) ?? false
