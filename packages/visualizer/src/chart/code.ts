// Reads the text of a function that is written in place. A parser is too large for the panel, and tokens are enough.

const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|\s+|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`|[\p{ID_Continue}$]+|=>|\.{3}|[^]/gu

/** A word, a string or a sign, and whether there is a space before it. */
interface Token {
  text: string
  isSpaced: boolean
}

/** The objects through which Vite, webpack, esbuild, TypeScript and Babel reach an import. */
const IMPORTED = String.raw`(?:__vi\w+_import_\d+__|\w+__WEBPACK_IMPORTED_MODULE_\d+__|import_\w+|[a-z]\w*_\d|_[a-z]\w*)`
const IMPORTED_CALL = new RegExp(String.raw`\(0,\s*${IMPORTED}\.([\w$]+)\)`, 'g')
const IMPORTED_VALUE = new RegExp(String.raw`(?<![\w$'"]|[^.]\.)${IMPORTED}\.(?=[\w$])`, 'g')

/** The index of the first of some signs that is outside all brackets that open from `start` on. */
function findOutside(tokens: Token[], signs: string[], start = 0): number {
  let depth = 0
  for (let index = start; index < tokens.length; index++) {
    const text = tokens[index]?.text ?? ''
    if (depth === 0 && signs.includes(text)) return index
    depth += Number(/^[([{]$/.test(text)) - Number(/^[)\]}]$/.test(text))
  }
  return tokens.length
}

const withoutParentheses = (tokens: Token[]): Token[] =>
  tokens[0]?.text === '(' && findOutside(tokens, [')'], 1) === tokens.length - 1
    ? withoutParentheses(tokens.slice(1, -1))
    : tokens

/** Takes out the calls that `markPlaces` wraps around literals. */
function withoutMarks(tokens: Token[]): Token[] {
  const start = tokens.findIndex(({ text }) => text.startsWith('__notePlace'))
  if (start < 0) return tokens
  const marked = withoutParentheses(tokens.slice(start + 4, findOutside(tokens, [','], start + 4)))
  const isBody = tokens[start - 1]?.text === '=>'
  const kept = isBody ? [{ text: '(', isSpaced: true }, ...marked, { text: ')', isSpaced: false }] : marked
  return withoutMarks(tokens.toSpliced(start, findOutside(tokens, [')'], start + 2) + 1 - start, ...kept))
}

function tokenize(code: string): Token[] {
  const tokens: Token[] = []
  let isSpaced = false
  for (const [text] of code.replace(IMPORTED_CALL, '$1').replace(IMPORTED_VALUE, '').matchAll(TOKEN)) {
    const isBlank = /^(\s|\/[/*])/.test(text)
    // Compilers change quotes as they please.
    if (!isBlank) tokens.push({ text: text.replace(/^["`]([^'\\$\n]*)["`]$/, "'$1'"), isSpaced })
    isSpaced = isBlank
  }
  return withoutMarks(tokens)
}

const tokensOf = (inline: unknown): Token[] =>
  typeof inline === 'function' ? tokenize(Function.prototype.toString.call(inline)) : []

/** The one expression that a function consists of, if it has no other statement. */
function expressionOf(tokens: Token[]): Token[] {
  const start = findOutside(tokens, ['=>', '{'])
  const body = tokens.slice(tokens[start]?.text === '=>' ? start + 1 : start)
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

/** The expression that a function returns, on one line. A minified function has none that is worth showing. */
export function readExpression(inline: unknown): string | undefined {
  const tokens = tokensOf(inline)
  if (isMinified(tokens)) return undefined
  const text = expressionOf(tokens)
    .map(({ text, isSpaced }) => (isSpaced ? ` ${text}` : text))
    .join('')
    .replace(/(?<=[([])\s+|,?\s+(?=[)\]])|\s+(?=\??\.\w)|,(?=\s})/g, '')
    .replaceAll('void 0', 'undefined')
  return text.includes('native code') ? undefined : text.trim() || undefined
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

/** Whether a function is `({ event }) => event`, under any names. */
export const returnsEvent = (inline: unknown): boolean =>
  /^\(\{event(?::(\w+)\}\)=>\1|\}\)=>event)$/.test(
    tokensOf(inline)
      .map(({ text }) => text)
      .join(''),
  )

/** A number that differs when code differs in more than its layout, comments and quotes. */
export function fingerprint(code: string): number {
  const words = tokenize(code)
    .map(({ text }) => text)
    .join(' ')
    .replace(/ ;|, (?=[)\]}])/g, '')
  return [...words].reduce(
    (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619) >>> 0,
    2166136261,
  )
}
