import type { AnyEventObject } from 'xstate'
import type { Moment } from './track.ts'

/** An app can send anything, such as an event whose type is a misspelt constant. This takes its place in the log. */
export class MalformedEvent {
  readonly type = '(no type)'

  constructor(readonly sent: unknown) {}
}

/** Gives an event that is safe to read, so that the recorder never throws into the app. */
export const toLoggable = (sent: unknown): AnyEventObject =>
  typeof (sent as Partial<AnyEventObject> | undefined)?.type === 'string'
    ? (sent as AnyEventObject)
    : new MalformedEvent(sent)

export const standsFor = (logged: AnyEventObject, sent: unknown): boolean =>
  logged === sent || (logged instanceof MalformedEvent && Object.is(logged.sent, sent))

export const isFarewell = ({ type }: AnyEventObject): boolean => /^xstate\.(done|error)\.actor/.test(type)

/** A full log drops moments of its commonest kind. */
export function kindOfMoment({ event: { type }, before, after }: Moment): string {
  // The flood that crashed an actor goes on, and must not push the crash out.
  if (before && before.status !== after.status) return 'xstate.end'
  // XState's own events end in an actor's id, which must not make each a kind of its own.
  return type.startsWith('xstate.') ? type.split('.', 2).join('.') : type
}
