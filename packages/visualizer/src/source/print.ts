import { builtInName, readCombined } from '../chart/references.ts'

type Fields = Record<string, unknown>

/** A list or an object that is no longer than this stays on one line. */
const LINE_LENGTH = 60

/** The fields in which each built-in action keeps its arguments, and then those of its options. */
const BUILT_IN_ACTIONS: Record<string, [parameters: string[], options?: string[]]> = {
  assign: [['assignment']],
  cancel: [['sendId']],
  emit: [['event']],
  enqueueActions: [['collect']],
  log: [['value', 'label']],
  raise: [['event'], ['id', 'delay']],
  sendTo: [
    ['to', 'event'],
    ['id', 'delay'],
  ],
  spawnChild: [['src'], ['id', 'systemId', 'input']],
  stopChild: [['actorRef']],
}

const pickDefined = (fields: Fields, keys: string[]): [string, unknown][] =>
  keys.map((key): [string, unknown] => [key, fields[key]]).filter(([, value]) => value !== undefined)

/** XState's helpers return stubs that only carry their arguments. This gives the call that made such a stub. */
function readBuiltIn(stub: Fields): [name: string, ...args: unknown[]] | undefined {
  if ('check' in stub && 'stateValue' in stub) return ['stateIn', stub.stateValue]
  const combined = readCombined(stub)
  if (combined) return [combined.name, combined.name === 'not' ? combined.guards[0] : combined.guards]
  const name = builtInName(stub) ?? ''
  const [parameters, optionKeys = []] = BUILT_IN_ACTIONS[name] ?? []
  if (!parameters) return undefined
  const options = pickDefined(stub, optionKeys)
  const args = pickDefined(stub, parameters).map(([, value]) => value)
  return options.length > 0 ? [name, ...args, Object.fromEntries(options)] : [name, ...args]
}

/** A function's text starts at its first character, but its other lines keep the indentation of their file. */
function printFunction(value: object): string {
  const [first, ...rest] = Function.prototype.toString.call(value).split(/\r?\n/)
  const margin = Math.min(...rest.filter((line) => line.trim()).map((line) => line.search(/\S/)))
  return [first, ...rest.map((line) => line.slice(margin))].join('\n')
}

function printList(open: string, items: string[], close: string): string {
  const padding = open === '{' && items.length > 0 ? ' ' : ''
  const line = `${open}${padding}${items.join(', ')}${padding}${close}`
  if (line.length <= LINE_LENGTH && !line.includes('\n')) return line
  return [open, ...items.map((item) => `${item.replace(/^/gm, '  ')},`), close].join('\n')
}

const quote = (text: string): string =>
  text.includes("'") ? JSON.stringify(text) : `'${JSON.stringify(text).slice(1, -1)}'`

/** Prints `key: value`. The text of a method has its key in it already. */
export function printProperty(key: string, value: unknown, ancestors: unknown[] = []): string {
  const code = printValue(value, ancestors)
  const isMethod = typeof value === 'function' && value.name === key && !('prototype' in value)
  if (isMethod && code.replace(/^async /, '').startsWith(`${key}(`)) return code
  return `${/^([a-z_$][\w$]*|\d+)$/i.test(key) ? key : quote(key)}: ${code}`
}

/** Prints a value from a machine's config as code that is close to what its author wrote. */
export function printValue(value: unknown, ancestors: unknown[] = []): string {
  if (typeof value === 'string') return quote(value)
  if (value === null || (typeof value !== 'object' && typeof value !== 'function')) return String(value)
  if (ancestors.includes(value)) return '/* circular */'
  const inside = [...ancestors, value]
  const print = (item: unknown): string => printValue(item, inside)
  const fields = value as Fields

  if (typeof value === 'function') {
    const [name, ...args] = readBuiltIn(fields) ?? []
    return name ? `${name}(${args.map(print).join(', ')})` : printFunction(value)
  }
  if (Array.isArray(value)) return printList('[', value.map(print), ']')
  // Actor logic keeps the function or the chart that it was made from.
  if ('getInitialSnapshot' in value && fields.config)
    return 'root' in value ? `createMachine(${print(fields.config)})` : print(fields.config)
  const prototype = Object.getPrototypeOf(value) as object | null
  if (prototype && prototype !== Object.prototype) return `new ${prototype.constructor.name}(/* … */)`
  const properties = Object.entries(fields).map(([key, item]) => printProperty(key, item, inside))
  return printList('{', properties, '}')
}
