// Reads a function that is written in place, without running it.
import { findOutside, tokensOf, withoutParentheses, type Token } from './tokens.ts'

function bodyOf(tokens: Token[]): Token[] {
  const start = findOutside(tokens, ['=>', '{'])
  return tokens.slice(tokens[start]?.text === '=>' ? start + 1 : start)
}

/** The one expression that a function consists of, if it has no other statement. */
function expressionOf(tokens: Token[]): Token[] {
  const body = bodyOf(tokens)
  if (body[0]?.text !== '{') return withoutParentheses(body)
  const statement = body.slice(body[1]?.text === 'return' ? 2 : 1, body.at(-2)?.text === ';' ? -2 : -1)
  const isAlone = findOutside(statement, [';', 'return', 'const', 'let', 'var', 'if', 'for', 'try'])
  return isAlone === statement.length ? withoutParentheses(statement) : []
}

/** A minifier leaves no spaces between signs, and gives variables names of a letter or two. */
const isMinified = (tokens: Token[]): boolean =>
  !tokens.some(({ text, isSpaced }) => isSpaced && (text === '=>' || text === '{')) &&
  tokens.some(
    ({ text }, index) => /^(?!i[fn]$|of$)[a-z_$][\w$]{0,2}$/i.test(text) && tokens[index - 1]?.text !== '.',
  )

/** A bracket after one of these belongs to a call, or to a regular expression. */
const OWNS_BRACKET = /^(?!typeof$|in$|\.{3}$)[\p{ID_Continue}$)\]./\\]/u

/** Taking the cast out of `(event as Paid).id` leaves brackets around a name, which this takes out too. */
function withoutCasts(tokens: Token[]): Token[] {
  for (const [start, { text, isSpaced }] of tokens.entries()) {
    if (text !== '(' || OWNS_BRACKET.test(tokens[start - 1]?.text ?? '')) continue
    const end = findOutside(tokens, [')'], start + 1)
    const inside = tokens.slice(start + 1, end)
    const isName = /^[a-z_$][\w$.]*$/i.test(inside.map((each) => each.text).join(''))
    if (!isName || inside.slice(1).some((each) => each.isSpaced) || tokens[end + 1]?.text === '=>') continue
    const kept = inside.map((each, index) => (index === 0 ? { ...each, isSpaced } : each))
    return withoutCasts(tokens.toSpliced(start, end + 1 - start, ...kept))
  }
  return tokens
}

/** The expression that a function returns, on one line. A minified function has none that is worth showing. */
export function readExpression(inline: unknown): string | undefined {
  const tokens = tokensOf(inline)
  if (isMinified(tokens)) return undefined
  const text = withoutCasts(expressionOf(tokens))
    .map(({ text, isSpaced }) => (isSpaced ? ` ${text}` : text))
    .join('')
    .replace(/(?<=[([])\s+|,?\s+(?=[)\]])|\s+(?=\??\.\w)|,(?=\s})/g, '')
    .replaceAll('void 0', 'undefined')
  return text.includes('native code') ? undefined : text.trim() || undefined
}

/** Whether a function has a block with no `return`, so that the value of its expression is lost. */
export function returnsNothing(inline: unknown): boolean {
  const body = bodyOf(tokensOf(inline))
  return body[0]?.text === '{' && !body.some(({ text }) => text === 'return')
}

/** A function written in place takes the name of the key that holds it, which says nothing about it. */
const KEYS = ['guard', 'actions', 'entry', 'exit', 'src', 'default', 'anonymous']

/** The name that a function's author gave it. */
export function functionName(inline: unknown): string | undefined {
  if (typeof inline !== 'function' || typeof inline.name !== 'string') return undefined
  const name = inline.name.replace(/^(bound )+|\$\d+$/g, '')
  const isMadeUp = name.length < 3 || (name.length === 3 && isMinified(tokensOf(inline)))
  return isMadeUp || name.startsWith('_') || KEYS.includes(name) ? undefined : name
}

/** The properties of the object literal that a function returns, with the value of each that is a plain string. */
export function readReturnedObject(inline: unknown): Map<string, string | undefined> | undefined {
  const tokens = expressionOf(tokensOf(inline))
  if (tokens[0]?.text !== '{' || findOutside(tokens, ['}'], 1) !== tokens.length - 1) return undefined
  const properties = new Map<string, string | undefined>()
  for (let start = 1, end; start < tokens.length - 1; start = end + 1) {
    end = findOutside(tokens, [',', '}'], start)
    const [key = '', , value = '', more] = tokens.slice(start, end).map(({ text }) => text)
    // A spread or a computed key may set any property, those before it included.
    const isUnknown = key === '...' || key === '['
    if (isUnknown) for (const earlier of properties.keys()) properties.set(earlier, undefined)
    properties.set(
      isUnknown ? '…' : key.replace(/^'|'$/g, ''),
      more ? undefined : /^'(.*)'$/.exec(value)?.[1],
    )
  }
  return properties
}

/** A function's text without its layout, comments and kind of quotes. */
export const normalizeCode = (inline: unknown): string =>
  tokensOf(inline)
    .map(({ text }) => text)
    .join(' ')
    .replace(/ ;|, (?=[)\]}])/g, '')

/** Whether a function is `({ event }) => event`, under any names. */
export const returnsEvent = (inline: unknown): boolean =>
  /^\( \{ event (: (\w+) \} \) => \2|\} \) => event)$/.test(normalizeCode(inline))
