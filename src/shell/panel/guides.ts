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
  if (internal === 'all' || internal.includes(type)) return t('refusal.internal', { type })
  // A delay may be cut short, but XState's other events stop actors or speak for them.
  const isBuiltIn = type === '*' || (/^@?xstate\./.test(type) && !type.startsWith('xstate.after.'))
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

/** Hides passwords for good, and names a machine in place of listing all its parts. */
function conceal(path: string, value: unknown): string | undefined {
  if (passesThrough(path, 'password', 'token')) return t('value.password')
  return value instanceof StateMachine ? t('value.machine', { id: value.id }) : undefined
}

function findNote({ internal, moves }: Guide): string | undefined {
  if (internal === 'all') return t('note.watchOnly')
  return moves && t('note.practice')
}

/** A promise or a callback may be handed anything, the answer to a puzzle included, so its values wait to be asked for. */
const CHARTLESS: ActorGuide = {
  get note() {
    return t('note.watchOnly')
  },
  isWatchOnly: true,
  isSecret: (path) => /^(actor|event)\.[^.]+$/.test(path),
  translate: conceal,
  readEvent({ type }) {
    throw new Error(t('refusal.internal', { type }))
  },
}

/** Tells the panel about any of Crosshatch's actors. */
export function guideFor(actor: AnyActorRef): ActorGuide {
  const first: unknown = actor.getSnapshot()
  if (!isMachineSnapshot(first)) return CHARTLESS
  const guide = findGuide(first)
  return {
    title: guide.title(actor),
    note: findNote(guide),
    samples: listSamples(guide, machineOf(first)),
    isSecret: guide.isSecret,
    translate: (path, value, snapshot) => conceal(path, value) ?? guide.translate?.(path, value, snapshot),
    readEvent: (typed, snapshot) => readEvent(guide, typed, snapshot),
    send: (event) => send(guide, actor, event),
    whyRefused: guide.whyRefused,
    momentsBefore: guide.momentsBefore,
    walkthrough: guide.walkthrough,
  }
}
