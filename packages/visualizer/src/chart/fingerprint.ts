import { normalizeCode } from './code.ts'
import { builtInName, readCombined } from './references.ts'

/** What XState's built-in actions and guards carry apart from their arguments. */
const MACHINERY = ['resolve', 'retryResolve', 'execute', 'check']

/** Writes a value so that the order of its keys and the layout of its code make no difference. */
function spell(value: unknown, parents: unknown[]): string {
  const combined = readCombined(value)
  if (combined) return combined.name + spell(combined.guards, parents)
  const isBuiltIn = typeof value === 'function' && (builtInName(value) !== undefined || 'check' in value)
  if (typeof value === 'function' && !isBuiltIn) return normalizeCode(value)
  if (!isBuiltIn && (typeof value !== 'object' || value === null)) return `${typeof value} ${String(value)}`
  const isPlain = isBuiltIn || Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype
  if (!isPlain || parents.includes(value)) return 'object'
  const entries = Object.entries(value as object).filter(([key]) => !isBuiltIn || !MACHINERY.includes(key))
  const spelled = entries.map(([key, inner]) => `${key}: ${spell(inner, [...parents, value])}`)
  return `{${spelled.sort().join()}}`
}

/** A number that changes with the code of a guard or an action. It is the FNV-1a hash. */
export const fingerprint = (value: unknown): number =>
  [...spell(value, [])].reduce(
    (hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16777619) >>> 0,
    2166136261,
  )
