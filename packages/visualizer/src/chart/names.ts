import { printValue } from '../source/print.ts'
import { functionName, readExpression, readReturnedObject, returnsEvent, returnsNothing } from './code.ts'
import { fingerprint } from './fingerprint.ts'
import { builtInName, isData, kindOfLogic, readCombined, setupName } from './references.ts'

type Fields = Record<string, unknown>

/** Code that is longer than this is cut. */
const LONGEST_CODE = 40
const LONGEST_VALUE = 20

/** Stands for code that is not written out, so that different code has different labels. Digits are all equally wide. */
export const markOf = (code: unknown): string => `#${String(fingerprint(code) % 10_000).padStart(4, '0')}`

/** It never cuts a string in two, because half of a secret could not be recognised and masked. */
function cut(code: string): string {
  if (code.length <= LONGEST_CODE) return code
  const start = /^(?:[^'"`]|(['"`])(?:\\.|(?!\1)[^\\])*\1)*/u.exec(
    [...code].slice(0, LONGEST_CODE - 7).join(''),
  )
  return `${start?.[0] ?? ''}… ${markOf(code)}`
}

function inlineName(inline: unknown, fallback: string, isQuotable = true): string {
  const name = functionName(inline)
  if (name) return name
  const expression = isQuotable && readExpression(inline)
  return expression ? cut(expression) : `${fallback} ${markOf(inline)}`
}

const sortKeys = (_key: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value

/** A name from `setup()` with its parameters, if they are plain data: `isOver({ limit: 2 })`. */
function nameWithParams(reference: unknown): string | undefined {
  const name = setupName(reference)
  const params = name === undefined ? undefined : (reference as Fields).params
  const json = isData(params) ? (JSON.stringify(params, sortKeys) as string | undefined) : undefined
  if (json === undefined) return name
  const printed = typeof params === 'object' ? printValue(JSON.parse(json)) : printValue(params)
  return `${name}(${cut(printed.replace(/\n\s*/g, ' '))})`
}

export const INLINE_GUARD = 'inline guard'

export function guardName(guard: unknown): string {
  const combined = readCombined(guard)
  if (combined) return `${combined.name}(${combined.guards.map(guardName).join(', ')})`
  if (typeof guard === 'function' && 'stateValue' in guard)
    return `stateIn(${JSON.stringify(guard.stateValue)})`
  return nameWithParams(guard) ?? inlineName(guard, INLINE_GUARD, !returnsNothing(guard))
}

/** The type of the event that an action sends, if it can be told without running any code. */
export const sentType = (event: unknown): string | undefined =>
  readReturnedObject(event)?.get('type') ?? setupName(event)

/** A number of milliseconds, or the name of a delay that a function works out. */
export const delayName = (delay: unknown): string =>
  typeof delay === 'number' ? `${delay / 1000} s` : typeof delay === 'string' ? delay : '…'

/** An actor or an id, which may be given by a function. */
const argumentName = (value: unknown): string =>
  typeof value === 'string' ? value : cut(readExpression(value) ?? '…')

function assignedKeys(assignment: unknown): string {
  if (typeof assignment !== 'function') return Object.keys(assignment ?? {}).join(', ')
  return [...(readReturnedObject(assignment)?.keys() ?? ['…'])].join(', ')
}

/** The value of an `assign` that sets one field, if it is short. */
function assignedValue(assignment: unknown): string | undefined {
  const values: unknown[] = typeof assignment === 'object' && assignment ? Object.values(assignment) : []
  const [value] = values
  const code = isData(value) ? printValue(value) : readExpression(value)
  return values.length === 1 && code && code.length <= LONGEST_VALUE ? code : undefined
}

/** Whether an event has more than its type. */
const hasPayload = (event: unknown): boolean =>
  [...(readReturnedObject(event)?.keys() ?? Object.keys(event ?? {}))].some((key) => key !== 'type')

/** Whether a built-in action has arguments that its description leaves out. */
const hidesArguments = (name: string, { assignment, event, input, value }: Fields): boolean =>
  name === 'assign'
    ? assignedValue(assignment) === undefined
    : hasPayload(event) || input !== undefined || (name === 'log' && typeof value !== 'string')

function describeBuiltIn(name: string, action: Fields): string {
  const { to, event, delay } = action
  const sent = `${sentType(event) ?? '…'}${delay === undefined ? '' : ` after ${delayName(delay)}`}`
  switch (name) {
    case 'assign':
      return [`assign ${assignedKeys(action.assignment)}`.trim(), assignedValue(action.assignment)]
        .filter(Boolean)
        .join(' = ')
    case 'raise':
    case 'emit':
      return `${name} ${sent}`
    case 'sendTo':
      if (to === '#_parent') return `sendParent ${sent}`
      return returnsEvent(event) ? `forwardTo ${argumentName(to)}` : `sendTo ${argumentName(to)} ${sent}`
    case 'cancel':
      return `cancel ${argumentName(action.sendId)}`
    case 'stopChild':
      return `stopChild ${argumentName(action.actorRef)}`
    case 'spawnChild':
      return `spawnChild ${actorName(action.src)}${typeof action.id === 'string' ? ` as ${action.id}` : ''}`
    case 'log':
      return typeof action.value === 'string' ? `log ${cut(printValue(action.value))}` : 'log'
    default:
      return `${name} …`
  }
}

export function actionName(action: unknown): string {
  const builtIn = builtInName(action)
  if (!builtIn) return nameWithParams(action) ?? inlineName(action, 'inline action')
  const name = describeBuiltIn(builtIn, action as Fields)
  return /…(?! #)/.test(name) || hidesArguments(builtIn, action as Fields)
    ? `${name.replace(/(?<!,) …$/, '')} ${markOf(action)}`
    : name
}

/** A label without the numbers that stand for code. */
export const withoutMarks = (label: string): string => label.replace(/ #\d{4}\b/g, '')

/** The name of an actor's logic, which is either its name in `setup()` or the logic itself. */
export function actorName(src: unknown): string {
  if (typeof src === 'string') return src
  const kind = kindOfLogic(src)
  const { config } = Object(src) as { config?: { id?: string } }
  const name = kind === 'machine' ? config?.id : functionName(config)
  return name ?? `inline ${kind === 'custom' ? 'actor' : kind}`
}

/** XState's own events have long names, such as `xstate.done.actor.0.app.game.loading`, which this shortens. */
export function eventName(type: string): string {
  if (type === '') return 'always'
  return (
    /^xstate\.(?:promise\.|observable\.)?(after|done|error|init|snapshot|stop|resolve|reject|next|complete)/.exec(
      type,
    )?.[1] ?? type
  )
}
