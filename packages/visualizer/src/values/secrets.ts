import { isObject, ownValue, readField } from './reflect.ts'

/** Names of fields to mask, beside the usual ones. */
export type Mask = readonly (string | RegExp)[]

/** What a recording has in place of a secret. */
export const MASKED = '(masked)'

const PASSWORD =
  /\b(\w*(password|passwd|passphrase|passcode)s?|pwd|pass (word|phrase|code)|pin code|otp|cvv|cvc)\b|^pin$/
const TOKEN =
  /\b(\w*(token|secret)s?|authori[sz]ation|cookies?|credentials?|jwt|bearer|csrf|xsrf|(api|private|access|signing|encryption) ?keys?)\b|^((new|old|current|confirm|db|smtp|user) )?pass$/
/** A name such as `tokenType` or `passwordError` says something about a secret, and holds none. */
const ABOUT_A_SECRET =
  /^(is|has|show|max|min) | (count|type|length|errors?|status|state|strength|label|url|endpoint|expiry|expires|expires in|at|policy|rules?|consent|ref)$/
/** These are the options of `fetch`. */
const CREDENTIAL_MODES: unknown[] = ['include', 'omit', 'same-origin']

/** These fields hold whatever their neighbour names, as in `{ name: 'password', value }`. */
const CARRIER = /^(value|text|payload|data|input|output|current|next|new|old|confirm|newValue|oldValue)$/
const NAMING_FIELDS = ['type', 'name', 'field', 'key', 'id']
const KEY_FIELDS = ['key', 'code', 'keyCode', 'charCode', 'which', 'data']

const LONGEST_NAME = 200
const MOST_REMEMBERED = 20_000
type Secrecy = 'password' | 'token' | 'none'
const secrecies = new Map<string, Secrecy>()

const toWords = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .toLowerCase()
    .replace(/[^\p{L}]+/gu, ' ')
    .trim()

function secrecyOf(name: string): Secrecy {
  if (name.length > LONGEST_NAME) return 'none'
  let secrecy = secrecies.get(name)
  if (secrecy) return secrecy
  const words = toWords(name)
  secrecy = 'none'
  if (!ABOUT_A_SECRET.test(words)) {
    if (PASSWORD.test(words)) secrecy = 'password'
    else if (TOKEN.test(words)) secrecy = 'token'
  }
  if (secrecies.size >= MOST_REMEMBERED) secrecies.clear()
  secrecies.set(name, secrecy)
  return secrecy
}

const squeeze = (name: string): string => name.toLowerCase().replace(/[\s"_-]/g, '')

const isListed = (name: string, mask: Mask): boolean =>
  mask.some((each) => (typeof each === 'string' ? squeeze(each) === squeeze(name) : name.search(each) >= 0))

/** Whether a field of this name and value is masked. A flag or an empty field gives nothing away. */
export function isSecretField(name: string, value: unknown, mask: Mask = []): boolean {
  if (value === undefined || value === null || value === '') return false
  if (isListed(name, mask)) return true
  const secrecy = secrecyOf(name)
  if (secrecy === 'none' || typeof value === 'boolean' || typeof value === 'function') return false
  // A number of tokens is a count.
  return secrecy === 'password' || (typeof value !== 'number' && !CREDENTIAL_MODES.includes(value))
}

/** Headers may be a list in which each value follows its name, as in `fetch` and in Node's `rawHeaders`. */
function followsSecretHeader(index: string, value: string, list: unknown[]): boolean {
  const header = ownValue(list, Number(index) - 1)
  if (typeof header !== 'string') return false
  if (/^(set-)?cookie$/i.test(header)) return value.includes('=')
  return /^((proxy-)?authorization$|x-)/i.test(header) && isSecretField(header, value)
}

/** A DOM event from a password's field spells it out, a key at a time. */
function isKeyOfPassword(name: string, event: object): boolean {
  const target = KEY_FIELDS.includes(name) && readField(event, 'target')
  return isObject(target) && readField(target, 'type') === 'password'
}

/** Whether a field carries a secret that is named beside it, or by its `topic`, which is the type of its event. */
export function carriesSecret(
  name: string,
  value: unknown,
  holder: object,
  topic?: string,
  mask?: Mask,
): boolean {
  if (typeof value !== 'string' && typeof value !== 'number') return false
  if (Array.isArray(holder)) return typeof value === 'string' && followsSecretHeader(name, value, holder)
  if (isKeyOfPassword(name, holder)) return true
  if (!CARRIER.test(name)) return false
  const named = NAMING_FIELDS.map((key) => ownValue(holder, key))
  // In `SET_SSN` or `form.ssn`, the last word may be one of the app's own names.
  return [topic, ...named].some(
    (each) =>
      typeof each === 'string' &&
      (isSecretField(each, value, mask) || isListed(toWords(each).split(' ').at(-1) ?? '', mask ?? [])),
  )
}

/** Each finds a secret as its last group. Where there is a group `name`, that decides whether it is one. */
const IN_TEXT = [
  /:\/\/[^\s/:@]{0,200}:(?<secret>[^\s/@]{1,500})(?=@)/g,
  /(?<=^|[?&#;\s])(?<name>[\w.%[\]-]{1,100})=(?<secret>[^\s&#;"'?]+)/g,
  /"(?<name>[\w-]{1,100})"\s{0,9}:\s{0,9}"(?<secret>(?:[^"\\]|\\.){1,5000})(?=")/g,
  /(?<=\n)(?<name>[\w-]{1,100}): (?<secret>[^\r\n]{1,9000})(?=\r\n)/g,
  /PRIVATE KEY-----\s{1,9}(?<secret>[\w+/=][\w+/=\s]*)/g,
  /\bBearer (?<secret>(?=[\w.~+/-]{0,99}\d)[\w.~+/=-]{8,})/g,
  /(?<![\w-])(?<secret>eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)/g,
]

/** Replaces the secrets inside a text: in an address, a query, JSON or HTTP headers, and any token or private key. */
export function maskText(text: string, mask: Mask | undefined, replace: (secret: string) => string): string {
  if (!/[=:]|Bearer |eyJ|PRIVATE KEY/.test(text)) return text
  return IN_TEXT.reduce(
    (masked, pattern) =>
      masked.replace(pattern, (match, ...rest) => {
        const { name, secret } = rest.at(-1) as { name?: string; secret: string }
        if (secret === MASKED || (name !== undefined && !isSecretField(name, secret, mask))) return match
        return match.slice(0, -secret.length) + replace(secret)
      }),
    text,
  )
}
