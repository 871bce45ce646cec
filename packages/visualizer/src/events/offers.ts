import type { AnyEventObject, AnyMachineSnapshot, AnyStateMachine } from 'xstate'
import type { ActorNode } from '../actors/useActors.ts'
import { listTransitions, readChart } from '../chart/model.ts'
import { refusalByChart, refusalByGuards } from '../explain/explain.ts'
import { describeRefusal } from '../explain/refusalText.ts'
import { readPayload } from '../log/eventText.ts'
import { MalformedEvent } from '../recorder/events.ts'
import type { Moment } from '../recorder/track.ts'
import { t } from '../text/panel.ts'
import { isClassInstance } from '../values/payload.ts'
import { preview } from '../values/values.ts'
import { guessFields } from './payload.ts'
import { toEditableJson } from './typed.ts'

/** One button. */
export interface Choice {
  label: string
  /** What a press sends. There is none if the payload is not known, or if the page has withdrawn the offer. */
  event?: AnyEventObject
  /** What a press puts in the box for typing events, where it can be changed. */
  draft?: () => string | undefined
  hint?: string
  /** Why the event would do nothing now. */
  reason?: string
}

/** The buttons for one type of event. */
export interface Offer {
  type: string
  choices: Choice[]
}

const guesses = new WeakMap<AnyStateMachine, Map<string, string[] | undefined>>()

/** Every event that a chart names, in the chart's order, with the fields that its code seems to read. */
function listEvents(machine: AnyStateMachine): Map<string, string[] | undefined> {
  let events = guesses.get(machine)
  if (!events) {
    const types = new Set(listTransitions(readChart(machine)).map(({ event }) => event))
    const sendable = [...types].filter(
      (type) => type !== '' && !type.startsWith('xstate.') && !type.endsWith('*'),
    )
    guesses.set(machine, (events = new Map(sendable.map((type) => [type, guessFields(machine, type)]))))
  }
  return events
}

/** The newest moment of each type of event, in an actor's own log or else in that of another that runs its logic. */
function findLastMoments({ track }: ActorNode, nodes: ActorNode[]): Map<string, Moment> {
  const alike = nodes
    .map((node) => node.track)
    .filter((other) => other !== track && other.group === track.group)
  const last = new Map<string, Moment>()
  for (const { log } of [...alike.slice(-20), track])
    for (const moment of log)
      if (!(moment.event instanceof MalformedEvent)) last.set(moment.event.type, moment)
  return last
}

function defaultChoice(
  type: string,
  fields: string[] | undefined,
  last: Moment | undefined,
  { guide }: ActorNode,
): Choice {
  if (last && (Object.keys(last.event).length > 1 || isClassInstance(last.event))) {
    const payload = readPayload(last, guide)
    const hint = t('events.repeats', { payload: preview(payload) })
    return {
      label: '',
      event: last.event,
      hint,
      draft: () => toEditableJson({ ...payload, value: last.event }),
    }
  }
  if (last || !fields) return { label: '', event: { type } }
  return {
    label: '',
    draft: () => JSON.stringify({ type, ...Object.fromEntries(fields.map((field) => [field, ''])) }),
  }
}

function findReason(
  { track, snapshot }: ActorNode,
  type: string,
  { event }: Choice,
  isPure?: boolean,
): string | undefined {
  if (snapshot.status !== 'active') return t('refusal.stopped')
  if (!track.machine) return undefined
  const now = snapshot as AnyMachineSnapshot
  try {
    const refusal = isPure && event ? refusalByGuards(now, event) : refusalByChart(now, type)
    return refusal && describeRefusal(refusal)
  } catch {
    return t('refusal.guardThrows')
  }
}

/** The buttons for an actor's events. An actor with no chart is offered those that it has been seen to receive. */
export function findOffers(node: ActorNode, nodes: ActorNode[], isPure?: boolean): Offer[] {
  const { track, snapshot, guide } = node
  const last = findLastMoments(node, nodes)
  const events = track.machine && listEvents(track.machine)
  const types = events ? [...events.keys()] : [...last.keys()].filter((type) => !type.startsWith('xstate.'))
  return types
    .map((type) => {
      const read = guide.samples && Object.hasOwn(guide.samples, type) ? guide.samples[type] : undefined
      const choices: Choice[] = read?.(snapshot as AnyMachineSnapshot) ?? [
        defaultChoice(type, events?.get(type), last.get(type), node),
      ]
      return {
        type,
        choices: choices.map((choice) => ({ ...choice, reason: findReason(node, type, choice, isPure) })),
      }
    })
    .filter(({ choices }) => choices.length > 0 && !guide.isWatchOnly)
}

function keepChoices(earlier: Choice[], now: Choice[]): Choice[] {
  const newcomers = now.filter(({ label }) => !earlier.some((old) => old.label === label))
  const kept = earlier.map(
    ({ label }) =>
      now.find((choice) => choice.label === label) ??
      newcomers.shift() ?? { label, reason: t('refusal.notOffered') },
  )
  return [...kept, ...newcomers]
}

/** No button may move under the pointer. One that is withdrawn stays dimmed until another takes its place, and new ones come last. */
export const keepPlaces = (earlier: Offer[], now: Offer[]): Offer[] => [
  ...earlier.map(({ type, choices }) => ({
    type,
    choices: keepChoices(choices, now.find((offer) => offer.type === type)?.choices ?? []),
  })),
  ...now.filter(({ type }) => !earlier.some((old) => old.type === type)),
]

/** Each reason for a dimmed button once, after the names of the buttons that it holds for. */
export function listReasons(offers: Offer[]): string[] {
  const byReason = new Map<string, string[]>()
  for (const { type, choices } of offers) {
    for (const reason of new Set(choices.flatMap((choice) => choice.reason ?? []))) {
      const labels = choices.filter((choice) => choice.reason === reason).map(({ label }) => label)
      const name = labels.length === choices.length ? type : `${type} ${labels.join(' ')}`
      byReason.set(reason, [...(byReason.get(reason) ?? []), name])
    }
  }
  return [...byReason].map(([reason, names]) => t('events.reasonFor', { labels: names.join(', '), reason }))
}
