import { isSecretField, MASKED, maskText, type Mask } from '../values/secrets.ts'
import { shapeOf } from '../values/shapeOf.ts'

/** A shorter secret is too likely to be a part of an innocent text, so only its exact copies are removed. */
const SHORTEST_PART = 6
/** Inside a masked object, a shorter text with an ordinary name is taken for a label, such as `idle`. */
const SHORTEST_UNNAMED = 12
const MOST_SEARCHED = 2000

/** In code, a still shorter text is too likely to be innocent. */
const isShort = ({ length }: string): boolean => length >= 4 && length < SHORTEST_PART

/** A string on one line, with the field or the variable that it is given to, if there is one. */
const STRING_IN_CODE =
  /(?<before>(?<name>(?<![\w$])[\w$]{1,100}|"[^"\n]{1,100}"|'[^'\n]{1,100}')\s{0,9}[:=]\s{0,20})?(?<quote>["'`])(?<text>(?:\\.|(?!\k<quote>)[^\\\n]){0,5000})\k<quote>/g

const maskLiteral = (secret: string): string => (secret.includes('${') ? secret : MASKED)

function decode(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

/** The ways in which a secret may be written inside another text. */
const listSpellings = (secret: string): string[] => [
  secret,
  secret.replace(/^(Bearer|Basic|Token) /i, ''),
  JSON.stringify(secret).slice(1, -1),
  new URLSearchParams({ s: secret }).toString().slice(2),
  encodeURIComponent(secret.replace(/\p{Surrogate}/gu, '')),
  decode(secret),
]

/** Learns the secrets of a recording, and then removes their copies from any text in it. */
export class Scrubber {
  readonly #secrets = new Set<string>()
  /** Spellings by their first characters, longest first, so that a text is read once however many there are. */
  readonly #byStart = new Map<string, string[]>()
  readonly #searched = new WeakSet<object>()

  constructor(private readonly mask: Mask) {}

  #add(secret: string): void {
    if (secret === '' || secret === MASKED || this.#secrets.has(secret)) return
    this.#secrets.add(secret)
    // The password "password" must not take that word out of every name and message.
    if (/^(password|secret|token)s?$/i.test(secret)) return
    for (const spelling of new Set(listSpellings(secret))) {
      if (spelling.length < SHORTEST_PART) continue
      const start = spelling.slice(0, SHORTEST_PART)
      const alike = [...(this.#byStart.get(start) ?? []), spelling]
      this.#byStart.set(
        start,
        alike.sort((a, b) => b.length - a.length),
      )
    }
  }

  /** Learns the secrets in a value that is not saved. If it `isMasked`, it is one itself. */
  learn(value: unknown, isMasked: boolean): void {
    if (typeof value === 'string' && isMasked) return this.#add(value)
    const waiting = [{ value, isMasked }]
    for (const each of waiting) {
      if (typeof each.value === 'string') {
        if (each.isMasked && each.value.length >= SHORTEST_UNNAMED) this.#add(each.value)
        this.learnFromText(each.value)
      }
      const shape = shapeOf(each.value)
      if (!shape || shape.numbers || this.#searched.has(each.value as object)) continue
      if (each.isMasked) this.#searched.add(each.value as object)
      for (let index = 0; index < shape.size && waiting.length < MOST_SEARCHED; index++) {
        const child = shape.valueAt(index)
        const isNamed = isSecretField(shape.nameAt(index), child, this.mask)
        if (isNamed && typeof child === 'string') this.#add(child)
        waiting.push({ value: child, isMasked: each.isMasked || isNamed })
      }
    }
  }

  learnFromText(text: string): void {
    maskText(text, this.mask, (secret) => {
      // A short value in a query, such as the 1 of `token=1`, says nothing about other fields.
      if (secret.length >= SHORTEST_PART) for (const each of [secret, decode(secret)]) this.#add(each)
      return MASKED
    })
  }

  /** Removes the known secrets from a name or from code. */
  removeCopies(text: string): string {
    if (this.#byStart.size === 0) return text
    let [kept, from] = ['', 0]
    for (let at = 0; at <= text.length - SHORTEST_PART; at++) {
      const found = this.#byStart
        .get(text.slice(at, at + SHORTEST_PART))
        ?.find((each) => text.startsWith(each, at))
      if (!found) continue
      if (at >= from) kept += text.slice(from, at) + MASKED
      from = Math.max(from, at + found.length)
    }
    return kept + text.slice(from)
  }

  /**
   * Code may hold a secret that never reached a context or an event, or give a short one to a field, as in `pin: '1234'`.
   * `events` are the names in its chart, since `TOKEN_EXPIRED: 'login'` is a transition.
   */
  scrubCode(code: string, events: ReadonlySet<string>): string {
    return this.removeCopies(code).replace(STRING_IN_CODE, (whole: string, ...rest: unknown[]) => {
      const { name, before = '', quote, text = '' } = rest.at(-1) as Partial<Record<string, string>>
      const key = name?.replace(/["']/g, '')
      if (key !== undefined && events.has(key)) return whole
      const isNamed = key !== undefined && isSecretField(key, text, this.mask)
      const isCopy = key !== undefined && isShort(text) && this.#secrets.has(text)
      // What a template fills in is code, and no secret.
      const safe =
        (isNamed || isCopy) && !text.includes('${') ? MASKED : maskText(text, this.mask, maskLiteral)
      return `${before}${quote}${safe}${quote}`
    })
  }

  scrub(text: string): string {
    return this.#secrets.has(text) ? MASKED : maskText(this.removeCopies(text), this.mask, () => MASKED)
  }
}
