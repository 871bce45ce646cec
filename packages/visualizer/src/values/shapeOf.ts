import { t as panelText } from '../text/panel.ts'
import { t } from '../text/values.ts'
import { platformShape } from './platform.ts'
import {
  className,
  functionName,
  Getter,
  inheritedGetters,
  isObject,
  listPrototypes,
  ownKeys,
  ownValue,
  platformName,
  readField,
} from './reflect.ts'
import {
  fieldsShape,
  listShape,
  readSafely,
  StandIn,
  summaryShape,
  unreadableShape,
  type Shape,
} from './shape.ts'

const isMachine = (value: unknown): value is object =>
  isObject(value) && Object.hasOwn(value, 'idMap') && Object.hasOwn(value, 'root')

/** XState's own objects lead to the whole system, so only what identifies them is shown. */
function xstateShape(value: object): Shape | undefined {
  if (Object.hasOwn(value, 'sessionId') && Object.hasOwn(value, 'system') && 'send' in value) {
    const id = ownValue(value, 'id')
    if (typeof id === 'string') return summaryShape(panelText('value.actor', { id }))
  }
  if (isMachine(value)) return summaryShape(`StateMachine ${String(ownValue(value, 'id'))}`)
  if (!Object.hasOwn(value, '_nodes') || !isMachine(ownValue(value, 'machine'))) return undefined
  const keys = ['value', 'status', 'context', 'output', 'error'].filter(
    (key) => ownValue(value, key) !== undefined,
  )
  return fieldsShape('Snapshot', value, keys)
}

function instanceShape(value: object, chain: object[], name: string): Shape {
  for (const prototype of chain) {
    const shape = platformShape(platformName(prototype), prototype, value, name)
    if (shape) return shape
  }
  const keys = [...new Set([...ownKeys(value), ...inheritedGetters(chain)])]
  const type = chain.some((each) => platformName(each) === 'Event') && readField(value, 'type')
  if (typeof type !== 'string') return { ...fieldsShape(name, value, keys), isOpaque: true }
  return { ...fieldsShape(`${name} ${type}`, value, keys), kind: 'summary', isOpaque: true }
}

function objectShape(value: object): Shape {
  if (value instanceof StandIn) return StandIn.shapeOf(value)
  if (value instanceof Getter) return summaryShape(t('getter'))
  if (value === globalThis) return summaryShape('globalThis')
  const chain = listPrototypes(value)
  const name = chain.map(className).find(Boolean) ?? 'Object'
  if (Array.isArray(value))
    return listShape(name === 'Array' ? '' : name, value.length, (index) => readSafely(value, index))
  const isPlain = chain.length <= 1 && name === 'Object'
  return (
    xstateShape(value) ??
    (isPlain ? fieldsShape('', value, ownKeys(value)) : instanceShape(value, chain, name))
  )
}

/** The platform's methods refuse a proxy of a Map or a Set, but one of Vue's names its target. */
function proxyShape(value: object): Shape {
  try {
    const target: unknown = Reflect.get(value, '__v_raw')
    return isObject(target) ? objectShape(target) : unreadableShape()
  } catch {
    return unreadableShape()
  }
}

/** Says how to show an object or a function. It never throws, and runs none of the app's code but a proxy's traps. */
export function shapeOf(value: unknown): Shape | undefined {
  if (typeof value !== 'function' && !isObject(value)) return undefined
  try {
    return typeof value === 'function' ? summaryShape(`ƒ ${functionName(value)}()`) : objectShape(value)
  } catch {
    return proxyShape(value)
  }
}
