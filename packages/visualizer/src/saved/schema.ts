import * as v from 'valibot'
import type { ChartState } from '../chart/model.ts'
import { FORMAT, VERSION, type RecordingFile } from './format.ts'

const text = v.string()
const maybeText = v.optional(text)
const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
/** A later time is not a date. */
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15))

const maybeTexts = v.optional(v.array(text))
const flag = v.optional(v.boolean())
const delay = v.optional(v.union([v.number(), text]))
const logic = v.picklist(['machine', 'promise', 'callback', 'transition', 'observable', 'custom'])

const call = v.object({ id: text, name: text, fingerprint: v.optional(index) })
const action = v.object({
  ...call.entries,
  builtIn: maybeText,
  raises: v.optional(v.object({ event: text, delay })),
})
const actions = v.array(action)

const transition = v.object({
  id: text,
  source: text,
  targets: v.array(text),
  event: text,
  trigger: text,
  cause: v.optional(v.picklist(['after', 'done', 'actorDone', 'actorError', 'actorSnapshot', 'route'])),
  delay,
  invoke: v.optional(index),
  description: maybeText,
  guard: v.optional(call),
  actions,
  reenter: flag,
  order: v.optional(index),
  isElse: flag,
})

const state: v.GenericSchema<ChartState> = v.object({
  path: text,
  name: text,
  stateId: maybeText,
  type: v.picklist(['atomic', 'compound', 'parallel', 'final', 'history']),
  history: v.optional(v.picklist(['shallow', 'deep'])),
  historyDefault: maybeTexts,
  tags: maybeTexts,
  description: maybeText,
  initial: maybeText,
  initialActions: actions,
  entry: actions,
  exit: actions,
  invokes: v.array(v.object({ ...call.entries, actorId: maybeText, logic: v.optional(logic) })),
  transitions: v.array(transition),
  children: v.array(v.lazy(() => state)),
})

const place = v.object({ file: maybeText, line: v.optional(index), ignores: maybeTexts })
const source = v.object({ ...place.entries, description: maybeText, code: text, use: v.optional(place) })

const verdicts = v.array(v.object({ transition, guard: call, isTrue: v.boolean() }))

const explanation = v.object({
  verdicts,
  taken: v.array(transition),
  actions: v.array(v.object({ ...action.entries, isMissing: flag })),
  refusal: v.optional(
    v.variant('code', [
      v.object({ code: v.literal('guardsFalse'), verdicts }),
      v.object({ code: v.literal('ignored'), state: text }),
      v.object({ code: v.literal('notTaken') }),
      v.object({ code: v.literal('stopped') }),
    ]),
  ),
  doubt: v.optional(v.picklist(['crash', 'someGuards', 'unexpected'])),
})

const moment = v.object({
  number: index,
  beganAfter: v.optional(index),
  order: index,
  time,
  isRestored: v.optional(v.boolean()),
  droppedBefore: v.optional(index),
  sender: v.optional(index),
  type: text,
  payload: index,
  before: v.optional(index),
  after: index,
  explanation: index,
})

const described = v.variant('kind', [
  v.object({
    kind: v.picklist(['list', 'fields', 'summary', 'error']),
    label: text,
    runs: v.array(index),
    serial: v.optional(index),
  }),
  v.object({ kind: v.literal('undefined') }),
  v.object({ kind: v.literal('number'), text: v.picklist(['NaN', 'Infinity', '-Infinity', '-0']) }),
  v.object({ kind: v.literal('bigint'), text: v.pipe(text, v.regex(/^-?\d+$/)) }),
])
const primitive = v.nullable(v.union([text, v.number(), v.boolean()]))

export const fileSchema: v.GenericSchema<RecordingFile> = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  savedAt: time,
  problem: maybeText,
  actors: v.array(
    v.object({
      identity: index,
      parent: maybeText,
      input: index,
      snapshot: index,
      chart: v.optional(index),
      log: v.array(moment),
    }),
  ),
  identities: v.array(
    v.object({
      key: text,
      id: text,
      name: text,
      group: text,
      kind: logic,
    }),
  ),
  charts: v.array(v.object({ chart: state, sources: v.record(text, source), json: text })),
  explanations: v.array(explanation),
  snapshots: v.array(
    v.object({
      status: v.picklist(['active', 'done', 'error', 'stopped']),
      states: v.array(text),
      context: index,
      output: index,
      error: index,
    }),
  ),
  runs: v.array(v.object({ names: v.optional(v.array(text)), values: v.array(index) })),
  values: v.array(v.lazy((given) => (typeof given === 'object' && given !== null ? described : primitive))),
})
