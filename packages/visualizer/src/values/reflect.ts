// These functions read an object of any window without running code that the app wrote.

/** Stands for a property that only the app's own code can give. */
export class Getter {
  constructor(
    readonly get: () => unknown,
    readonly holder: object,
  ) {}
}

/** A proxy can invent prototypes for ever. */
const LONGEST_CHAIN = 32

export const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

export const ownValue = (holder: object, key: PropertyKey): unknown =>
  Object.getOwnPropertyDescriptor(holder, key)?.value

/** Whether a value was made by one of our classes. `instanceof` throws for a revoked proxy. */
export function isInstance<Type>(value: unknown, type: new (...given: never[]) => Type): value is Type {
  try {
    return value instanceof type
  } catch {
    return false
  }
}

export function listPrototypes(value: object): object[] {
  const chain: object[] = []
  let next = Reflect.getPrototypeOf(value)
  for (; next && chain.length < LONGEST_CHAIN; next = Reflect.getPrototypeOf(next)) chain.push(next)
  return chain
}

export function functionName(value: unknown): string {
  const name = typeof value === 'function' ? ownValue(value, 'name') : undefined
  return typeof name === 'string' ? name : ''
}

export const className = (prototype: object): string => functionName(ownValue(prototype, 'constructor'))

const isNative = (value: unknown): boolean =>
  typeof value === 'function' &&
  !functionName(value).startsWith('bound ') &&
  /\{\s*\[native code\]\s*\}$/.test(Function.prototype.toString.call(value))

const platformNames = new WeakMap<object, string>()

/** The name of the platform's class that has this prototype. It is empty for one of the app's, even one called `File`. */
export function platformName(prototype: object): string {
  let name = platformNames.get(prototype)
  if (name === undefined) {
    // Node and jsdom write such classes in JavaScript, but tag them as the standards ask.
    const tag = Object.getOwnPropertyDescriptor(prototype, Symbol.toStringTag)
    if (typeof tag?.value === 'string' && !tag.writable && tag.configurable) name = tag.value
    else name = isNative(ownValue(prototype, 'constructor')) ? className(prototype) : ''
    platformNames.set(prototype, name)
  }
  return name
}

/** Reads a property. Only the platform's getters are run, and any other is returned as a `Getter`. */
export function readField(holder: object, key: PropertyKey): unknown {
  const own = Object.getOwnPropertyDescriptor(holder, key)
  if (own && 'value' in own) return own.value
  const owner = own ? holder : listPrototypes(holder).find((each) => Object.hasOwn(each, key))
  const { get, value } = (own ?? (owner && Object.getOwnPropertyDescriptor(owner, key)) ?? {}) as {
    get?: () => unknown
    value?: unknown
  }
  if (!owner || !get) return value
  const getter = new Getter(get, holder)
  try {
    return isNative(get) || (!own && platformName(owner)) ? get.call(holder) : getter
  } catch {
    return getter
  }
}

export const ownKeys = (holder: object): (string | symbol)[] => [
  ...Object.keys(holder),
  ...Object.getOwnPropertySymbols(holder).filter((key) =>
    Object.prototype.propertyIsEnumerable.call(holder, key),
  ),
]

/** The names of the getters that an object inherits, leaving out `__proto__`. */
export const inheritedGetters = (chain: object[]): string[] =>
  chain
    .slice(0, -1)
    .flatMap((prototype) =>
      Object.getOwnPropertyNames(prototype).filter(
        (key) => 'get' in (Object.getOwnPropertyDescriptor(prototype, key) ?? {}),
      ),
    )
