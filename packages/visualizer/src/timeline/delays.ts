import type { Actor, AnyActorLogic, AnyActorRef, AnyEventObject } from 'xstate'
import type { Track } from '../recorder/track.ts'

/** An `after`, or a `raise` or `sendTo` with a delay, whose time has not yet come. */
export interface Delay {
  key: string
  source: Track
  /** The name of the actor that it is for, unless that is its source. */
  target?: string
  /** The type of its event. An `after` has none that a person would know. */
  type?: string
  ms: number
  /** In milliseconds since 1970. This is not known under a clock of the app's own. */
  dueAt?: number
}

interface Scheduled {
  id: string
  source: AnyActorRef
  target: AnyActorRef
  event: AnyEventObject
  delay: number
  startedAt: number
}

/** XState leaves this out of its types. */
function scheduledIn(system: object): Scheduled[] {
  const { _snapshot } = system as { _snapshot?: { _scheduledEvents?: Record<string, Scheduled> } }
  return Object.values(_snapshot?._scheduledEvents ?? {})
}

/** XState does not export its default clock, whose `setTimeout` only passes its two arguments on. */
const PASSES_ON = /\((\w+),(\w+)\)(=>)?\{?(return)?setTimeout\(\1,\2\);?\}?$/

/** An actor system runs on the clock of its root. */
function hasRealClock(actor: AnyActorRef): boolean {
  if (actor._parent) return hasRealClock(actor._parent)
  const wait: unknown = Reflect.get((actor as Actor<AnyActorLogic>).clock, 'setTimeout')
  return wait === setTimeout || PASSES_ON.test(String(wait).replace(/\s/g, ''))
}

/** The delays that these actors are waiting for, soonest first. A saved recording has none. */
export function readDelays(tracks: readonly Track[]): Delay[] {
  const running = new Map<AnyActorRef, Track>()
  const systems = new Map<AnyActorRef['system'], AnyActorRef>()
  for (const track of tracks) {
    if (!track.actor || track.snapshot.status !== 'active') continue
    running.set(track.actor, track)
    systems.set(track.actor.system, track.actor)
  }

  const delays: Delay[] = []
  for (const [system, member] of systems) {
    const isReal = hasRealClock(member)
    for (const { source: actor, target, event, delay, id, startedAt } of scheduledIn(system)) {
      const source = running.get(actor)
      if (!source) continue
      delays.push({
        key: `${source.key} ${id} ${startedAt}`,
        source,
        target: target === actor ? undefined : (running.get(target)?.name ?? target.id),
        type: event.type.startsWith('xstate.after') ? undefined : event.type,
        ms: delay,
        dueAt: isReal ? startedAt + delay : undefined,
      })
    }
  }
  return delays.sort((a, b) => (a.dueAt ?? Number.MAX_VALUE) - (b.dueAt ?? Number.MAX_VALUE))
}
