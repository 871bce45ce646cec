import type { AnyActorRef, AnyMachineSnapshot, EventObject } from 'xstate'
import type { Layout } from './geometry.ts'

/** An event that the panel can offer, for a type that needs a payload. */
export interface Sample<Event extends EventObject = EventObject> {
  label: string
  event: Event
}

/** The events to offer, by type. A type that is not listed is offered without a payload. */
export type Samples = Partial<Record<string, (snapshot: AnyMachineSnapshot) => Sample[]>>

/** A running machine that the panel shows, and what the panel needs to know about it. */
export interface Subject {
  id: string
  title: string
  actor: AnyActorRef
  loadLayout: () => Promise<Layout>
  samples: Samples
  /** The keys of the context whose values would give the game away. */
  secrets: readonly string[]
  send: (event: EventObject) => void
}
