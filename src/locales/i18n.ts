import { setupI18n, type I18n, type Messages as Translations } from '@lingui/core'

/**
 * Messages in ICU syntax, such as `Hello, {name}` or `{count, plural, one {# game} other {# games}}`.
 * The build compiles them (scripts/build/messages.ts), so each must be a plain string literal.
 */
interface Messages {
  readonly [key: string]: string | Messages
}

/** The dotted key of every message in a catalogue. */
type MessageKey<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string ? Name : `${Name}.${MessageKey<Tree[Name]>}`
}[keyof Tree & string]

type MessageAt<Tree, Key> = Key extends `${infer Head extends keyof Tree & string}.${infer Rest}`
  ? MessageAt<Tree[Head], Rest>
  : Tree[Key & keyof Tree]

/** The single word that a text starts with, if a comma or a closing brace ends it. */
type LeadingName<Text> = Text extends `${infer Name}${',' | '}'}${string}`
  ? Exclude<Name, `${string}${' ' | '#' | ',' | '{' | '}'}${string}`>
  : never

/** The names of a message's placeholders. A plural's branch of one word would be taken for one. */
type Placeholder<Message> = Message extends `${string}{${infer Rest}`
  ? LeadingName<Rest> | Placeholder<Rest>
  : never

type Values<Message> = Message extends string ? Record<Placeholder<Message>, string | number> : never

/** The values can be left out only if the message has no placeholder. */
type Arguments<Message> = [Placeholder<Message>] extends [never]
  ? [values?: object]
  : [values: Values<Message>]

export type Translate<Tree> = <Key extends MessageKey<Tree>>(
  key: Key,
  ...values: Arguments<MessageAt<Tree, Key>>
) => string

/** The language that the interface is in. */
const i18n = setupI18n({ locale: 'en', messages: { en: {} } })

/** The catalogues' own text. It also stands in for any message that has no translation yet. */
const english = setupI18n({ locale: 'en', messages: { en: {} } })

let onRead: (() => unknown) | undefined

/** Calls back whenever the language decides some text, which is how a page learns what to draw again when it changes. */
export function trackLanguage(listener: () => unknown): void {
  onRead = listener
}

function active(): I18n {
  onRead?.()
  return i18n
}

/** The tag of the language that the interface is in, for `Intl`. */
export const currentLanguage = (): string => active().locale

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions): string =>
  active().number(value, options)

function register(prefix: string, messages: Messages): void {
  for (const [name, message] of Object.entries(messages)) {
    // A compiled message is an array.
    if (typeof message === 'string' || Array.isArray(message))
      english.load('en', { [prefix + name]: message })
    else register(`${prefix}${name}.`, message)
  }
}

/** Text that runs against the interface's direction. Outside a page, as in the server's replies, nothing does. */
let opposite: RegExp | undefined

const RIGHT_TO_LEFT = /[\u0590-\u08ff]/
const LEFT_TO_RIGHT = /[^\P{L}\u0590-\u08ff]|\d/u

/** Makes every message come from this language from now on. English needs no `translations`. */
export function activateLanguage(tag: string, isRightToLeft = false, translations: Translations = {}): void {
  i18n.load(tag, translations)
  // Squares and keys are named by Western digits, so every number is written in those.
  i18n.activate(tag, `${tag}-u-nu-latn`)
  opposite = isRightToLeft ? LEFT_TO_RIGHT : RIGHT_TO_LEFT
}

function protect(value: unknown): unknown {
  if (typeof value !== 'string') return value
  // Lingui decodes escapes such as `\x41` in a finished sentence, but what a player typed must stay as it is.
  const text = value.replaceAll('\\', '\\x5c')
  // These two characters keep a name in another script from reordering the sentence around it.
  return opposite?.test(text) ? `\u2068${text}\u2069` : text
}

const protectAll = (values: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, protect(value)]))

/** Gives a message in the interface's language, or undefined if that language has no translation of it. */
export const translate = (id: string, values: object): string | undefined =>
  id in active().messages ? i18n.t(id, protectAll(values)) : undefined

/**
 * Adds one area's English messages, and returns the function that looks them up. The compiler checks each key
 * and its placeholders. Every area has a file of its own, so that a game's text loads with the game.
 */
export function defineMessages<const Tree extends Messages>(area: string, messages: Tree): Translate<Tree> {
  register(`${area}.`, messages)
  return (key: string, values: object = {}) => {
    const id = `${area}.${key}`
    return translate(id, values) ?? english.t(id, protectAll(values))
  }
}
