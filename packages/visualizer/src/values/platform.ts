import { isObject, ownKeys, readField } from './reflect.ts'
import { entriesShape, fieldsShape, formatPrimitive, listShape, summaryShape, type Shape } from './shape.ts'

/** An object of one of the platform's classes. It is read through that class, whatever a subclass overrides. */
interface Instance {
  value: object
  /** The name of its own class. */
  name: string
  get: (key: string) => unknown
  call: (method: string, ...given: unknown[]) => unknown
}

const TYPED_ARRAY = Object.getPrototypeOf(Uint8Array.prototype) as object

function numbersShape(label: string, numbers: ArrayLike<number | bigint>): Shape {
  const size = Reflect.get(TYPED_ARRAY, 'length', numbers) as number
  return { ...listShape(`${label}(${size})`, size, (index) => numbers[index]), numbers }
}

function bytesShape({ name, value, get }: Instance): Shape {
  const length = get('byteLength') as number
  // A buffer that was handed to a worker is empty, and cannot be viewed.
  return numbersShape(name, length > 0 ? new Uint8Array(value as ArrayBuffer) : new Uint8Array())
}

const hasNoName = (key: unknown): boolean => isObject(key) || ['function', 'symbol'].includes(typeof key)

const isPlainWord = (key: unknown): key is string =>
  typeof key === 'string' && /^(?!(true|false|null|undefined|NaN|Infinity)$)[a-z_$][\w$-]*$/i.test(key)

/** An entry whose key is an object is shown as a pair, so that both halves can be opened. */
function mapShape({ name, get, call }: Instance): Shape {
  let entries: [unknown, unknown][] | undefined
  const entryAt = (index: number): unknown[] =>
    (entries ??= [...(call('entries') as Iterable<[unknown, unknown]>)])[index] ?? []
  const size = get('size') as number
  return {
    kind: 'fields',
    label: `${name}(${size})`,
    size,
    nameAt(index) {
      const [key] = entryAt(index)
      if (hasNoName(key)) return `#${index}`
      return isPlainWord(key) ? key : formatPrimitive(key)
    },
    valueAt(index) {
      const [key, value] = entryAt(index)
      return hasNoName(key) ? { key, value } : value
    },
    isOpaque: false,
  }
}

function setShape({ name, get, call }: Instance): Shape {
  let items: unknown[] | undefined
  const size = get('size') as number
  return listShape(
    `${name}(${size})`,
    size,
    (index) => (items ??= [...(call('values') as Iterable<unknown>)])[index],
  )
}

const pairsShape = ({ name, call }: Instance): Shape =>
  entriesShape(name, call('entries') as Iterable<[string, unknown]>)

const summarise = (label: string, value: object, keys: readonly (string | symbol)[]): Shape => ({
  ...fieldsShape(label, value, keys),
  kind: 'summary',
  isOpaque: true,
})

function errorShape({ name, value }: Instance): Shape {
  const [given, message] = [readField(value, 'name'), readField(value, 'message')]
  const title = typeof given === 'string' && given !== 'Error' ? given : name
  const usual = ['name', 'message', 'cause', 'errors', 'stack'].filter((key) => key in value)
  const label = typeof message === 'string' && message ? `${title}: ${message}` : title
  return { ...summarise(label, value, [...new Set([...usual, ...ownKeys(value)])]), kind: 'error' }
}

/** Its properties are left out, because some make the browser lay the page out, and a field's may hold a password. */
function elementShape({ get, call }: Instance): Shape {
  const attributes = ['id', 'class', 'name', 'type'].flatMap((name) => {
    const given = call('getAttribute', name)
    return typeof given === 'string' ? ` ${name}=${JSON.stringify(given)}` : []
  })
  return summaryShape(`<${String(get('localName'))}${attributes.join('')}>`)
}

const boxShape = ({ name, call }: Instance): Shape =>
  summaryShape(`${name}(${formatPrimitive(call('valueOf'))})`)

const SHAPES = new Map<string, (instance: Instance) => Shape>(
  Object.entries({
    Map: mapShape,
    Set: setShape,
    TypedArray: ({ name, value }) => numbersShape(name, value as Uint8Array),
    ArrayBuffer: bytesShape,
    SharedArrayBuffer: bytesShape,
    DataView: ({ name, get }) =>
      numbersShape(
        name,
        new Uint8Array(
          get('buffer') as ArrayBuffer,
          get('byteOffset') as number,
          get('byteLength') as number,
        ),
      ),
    URLSearchParams: pairsShape,
    Headers: pairsShape,
    FormData: pairsShape,
    URL: ({ name, value, get }) =>
      summarise(`${name} ${String(get('href'))}`, value, [
        'href',
        'origin',
        'pathname',
        'searchParams',
        'hash',
      ]),
    Date: ({ name, call }) =>
      summaryShape(Number.isNaN(call('getTime')) ? 'Invalid Date' : `${name} ${String(call('toISOString'))}`),
    RegExp({ get }) {
      const flags = {
        d: 'hasIndices',
        g: 'global',
        i: 'ignoreCase',
        m: 'multiline',
        s: 'dotAll',
        u: 'unicode',
        v: 'unicodeSets',
        y: 'sticky',
      }
      const set = Object.entries(flags).flatMap(([letter, flag]) => (get(flag) ? letter : []))
      return summaryShape(`/${String(get('source'))}/${set.join('')}`)
    },
    Error: errorShape,
    File: ({ name, value, get }) =>
      summarise(`${name} ${formatPrimitive(get('name'))} (${String(get('size'))} B)`, value, [
        'name',
        'size',
        'type',
        'lastModified',
      ]),
    Blob: ({ name, value, get }) => summarise(`${name} (${String(get('size'))} B)`, value, ['size', 'type']),
    Element: elementShape,
    Node: ({ name }) => summaryShape(name),
    Window: ({ name }) => summaryShape(name),
    // Asking a promise how it ended would count as handling its rejection.
    Promise: ({ name }) => summaryShape(name),
    WeakMap: ({ name }) => summaryShape(name),
    WeakSet: ({ name }) => summaryShape(name),
    String: boxShape,
    Number: boxShape,
    Boolean: boxShape,
  } satisfies Record<string, (instance: Instance) => Shape>),
)

/** The shape of an instance of the platform's class that has this name and prototype, if that class has its own. */
export const platformShape = (
  platform: string,
  prototype: object,
  value: object,
  name: string,
): Shape | undefined =>
  SHAPES.get(platform)?.({
    value,
    name,
    get: (key): unknown => Reflect.get(prototype, key, value),
    call: (method, ...given): unknown =>
      Reflect.apply(Reflect.get(prototype, method) as () => unknown, value, given),
  })
