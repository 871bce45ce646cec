import type { ActorGuide, Samples } from 'crosshatch-visualizer/panel'
import {
  isMachineSnapshot,
  StateMachine,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
} from 'xstate'
import { t } from '#locales/panel.ts'
import type { ShellEvent } from '#machines/core/game.ts'
import appGuides from './app.ts'
import { passesThrough, type Guide, type Guides } from '#guides/guide.ts'
import { readPayload } from '#guides/payloads.ts'

const GAME_GUIDES = import.meta.glob<Guides>('../../games/*/guide.ts', { eager: true, import: 'default' })

export const GUIDES = new Map(
  [appGuides, ...Object.values(GAME_GUIDES)].flatMap((guides) => Object.entries(guides)),
)

const machineOf = (snapshot: AnyMachineSnapshot): AnyStateMachine => snapshot.machine as AnyStateMachine

/** A chart with no guide can only be watched, because nothing says what its events must hold. */
export function findGuide(snapshot: AnyMachineSnapshot): Guide {
  const { id } = machineOf(snapshot)
  return GUIDES.get(id) ?? { title: () => id, internal: 'all' }
}

/** Why an event of this type cannot come from the panel, if it cannot. */
function findObjection(
  { internal = [], forbid }: Guide,
  type: string,
  snapshot: AnyMachineSnapshot,
): string | undefined {
  if (internal === 'all') return t('refusal.watchOnly', { type })
  if (internal.includes(type)) return t('refusal.internal', { type })
  if (type === '*') return t('refusal.wildcard', { type })
  // A delay may be cut short, but XState's other events stop actors or speak for them.
  const isBuiltIn = /^@?xstate\./.test(type) && !type.startsWith('xstate.after.')
  return isBuiltIn ? t('refusal.builtIn', { type }) : forbid?.(type, snapshot)
}

function readEvent(guide: Guide, typed: AnyEventObject, snapshot: AnyMachineSnapshot): AnyEventObject {
  const objection = findObjection(guide, typed.type, snapshot)
  if (objection) throw new Error(objection)
  // An event that the chart has never heard of is harmless, and the log will say so.
  if (!machineOf(snapshot).events.includes(typed.type)) return typed
  return readPayload(typed, guide.payloads?.[typed.type]?.(snapshot) ?? {})
}

/** An event with fields is offered only through the guide's own samples, and a forbidden one not at all. */
function listSamples(guide: Guide, { events }: AnyStateMachine): Samples {
  const samples: Samples = {}
  for (const type of events as string[]) {
    if (type.startsWith('xstate.')) continue
    samples[type] = (snapshot) => {
      if (findObjection(guide, type, snapshot)) return []
      return (
        guide.samples?.[type]?.(snapshot) ?? (guide.payloads?.[type] ? [] : [{ label: '', event: { type } }])
      )
    }
  }
  return samples
}

function send({ moves = [], starts = [] }: Guide, actor: AnyActorRef, event: AnyEventObject): void {
  const takes = (offered: AnyEventObject): boolean => (actor.getSnapshot() as AnyMachineSnapshot).can(offered)
  function markPractice(): void {
    const practice: ShellEvent = { type: 'PRACTICE' }
    // A game may take its moves in a child actor.
    for (const each of [actor, actor._parent])
      if ((each?.getSnapshot() as AnyMachineSnapshot | undefined)?.can(practice)) each?.send(practice)
  }

  if (![...moves, ...starts].includes(event.type) || !takes(event)) return actor.send(event)
  // The round is marked before the move in case that ends it, and after the move in case that starts one.
  if (moves.includes(event.type)) markPractice()
  actor.send(event)
  markPractice()
}

/** An actor and those above it that have a chart, nearest first. */
function listCharts(actor: AnyActorRef | undefined): AnyMachineSnapshot[] {
  if (!actor) return []
  const snapshot: unknown = actor.getSnapshot()
  return [...(isMachineSnapshot(snapshot) ? [snapshot] : []), ...listCharts(actor._parent)]
}

const isSealed = (actor: AnyActorRef): boolean =>
  listCharts(actor).some((chart) => chart.status !== 'active' && findGuide(chart).isPrivate)

/** Hides passwords and what a private chart has left behind for good, and names a machine in place of listing its parts. */
function conceal(actor: AnyActorRef, path: string, value: unknown): string | undefined {
  if (passesThrough(path, 'password', 'token')) return t('value.password')
  if (path.includes('.') && path !== 'event.type' && isSealed(actor)) return t('value.private')
  return value instanceof StateMachine ? t('value.machine', { id: value.id }) : undefined
}

function findNote({ note, internal, moves }: Guide): string | undefined {
  if (internal === 'all') return t('note.watchOnly')
  return note ?? (moves && t('note.practice'))
}

/** A promise or a callback handles its parent's values, so it keeps the same secrets. */
function guideWithoutChart(actor: AnyActorRef): ActorGuide {
  // The parent knows a promise's result as the output of an event.
  const asInParent = (path: string): string => path.replace(/^(actor\.output|event\.data)\b/, 'event.output')
  return {
    note: t('note.watchOnly'),
    isWatchOnly: true,
    isSecret(path) {
      const [parent] = listCharts(actor)
      return (parent && findGuide(parent).isSecret?.(asInParent(path), parent)) ?? false
    },
    translate: (path, value) => conceal(actor, path, value),
    readEvent({ type }) {
      throw new Error(t('refusal.watchOnly', { type }))
    },
  }
}

/** Tells the panel about any of Crosshatch's actors. */
export function guideFor(actor: AnyActorRef): ActorGuide {
  const first: unknown = actor.getSnapshot()
  if (!isMachineSnapshot(first)) return guideWithoutChart(actor)
  const guide = findGuide(first)
  return {
    title: guide.title(actor),
    note: findNote(guide),
    samples: listSamples(guide, machineOf(first)),
    isSecret: guide.isSecret,
    translate: (path, value, snapshot) =>
      conceal(actor, path, value) ?? guide.translate?.(path, value, snapshot),
    readEvent: (typed, snapshot) => readEvent(guide, typed, snapshot),
    send: (event) => send(guide, actor, event),
    whyRefused: guide.whyRefused,
    momentsBefore: guide.momentsBefore,
    walkthrough: guide.walkthrough,
  }
}
