// Splits the text of a function, and undoes what compilers add to it. A parser is too large for the panel.

const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|\s+|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`|[\p{ID_Continue}$]+|=>|\.{3}|[^]/gu

/** A word, a string or a sign, and whether there is a space before it. */
export interface Token {
  text: string
  isSpaced: boolean
}

/** The objects through which Vite, webpack, esbuild, TypeScript and Babel reach an import. */
const IMPORTED = String.raw`(?:__vi\w+_import_\d+__|\w+__WEBPACK_IMPORTED_MODULE_\d+__|import_\w+|[a-z]\w*_\d|_[a-z]\w*)`
const IMPORTED_CALL = new RegExp(String.raw`\(0,\s*${IMPORTED}\.([\w$]+)\)`, 'g')
const IMPORTED_VALUE = new RegExp(String.raw`(?<![\w$'"]|[^.]\.)(${IMPORTED})\.(?=[\w$])`, 'g')

/** Gives imports the names that they were written with. A name that is also used without a dot is the author's own. */
const withoutImportObjects = (code: string): string =>
  code
    .replace(IMPORTED_CALL, '$1')
    .replace(IMPORTED_VALUE, (whole, name: string) =>
      new RegExp(`\\b${name}\\b(?!\\.)`).test(code) ? whole : '',
    )

/** The index of the first of some signs that is outside all brackets that open from `start` on. */
export function findOutside(tokens: Token[], signs: string[], start = 0): number {
  let depth = 0
  for (let index = start; index < tokens.length; index++) {
    const text = tokens[index]?.text ?? ''
    if (depth === 0 && signs.includes(text)) return index
    depth += Number(/^[([{]$/.test(text)) - Number(/^[)\]}]$/.test(text))
  }
  return tokens.length
}

export const withoutParentheses = (tokens: Token[]): Token[] =>
  tokens[0]?.text === '(' && findOutside(tokens, [')'], 1) === tokens.length - 1
    ? withoutParentheses(tokens.slice(1, -1))
    : tokens

/** Takes out the calls that `markPlaces` wraps around literals. */
function withoutMarks(tokens: Token[]): Token[] {
  // Such a call is `(typeof __notePlace0 … )("literal", (literal), [details])`.
  const start = tokens.findIndex(({ text }) => text.startsWith('__notePlace')) - 2
  if (start < 0) return tokens
  const inside = findOutside(tokens, [')'], start + 1) + 2
  const marked = withoutParentheses(tokens.slice(inside + 2, findOutside(tokens, [','], inside + 2)))
  const isBody = tokens[start - 1]?.text === '=>'
  const kept = isBody ? [{ text: '(', isSpaced: true }, ...marked, { text: ')', isSpaced: false }] : marked
  return withoutMarks(tokens.toSpliced(start, findOutside(tokens, [')'], inside) + 1 - start, ...kept))
}

function tokenize(code: string): Token[] {
  const tokens: Token[] = []
  let isSpaced = false
  for (const [text] of withoutImportObjects(code).matchAll(TOKEN)) {
    const isBlank = /^(\s|\/[/*])/.test(text)
    // Compilers change quotes as they please.
    if (!isBlank) tokens.push({ text: text.replace(/^["`]([^'\\$\n]*)["`]$/, "'$1'"), isSpaced })
    isSpaced = isBlank
  }
  return withoutMarks(tokens)
}

export const tokensOf = (inline: unknown): Token[] =>
  typeof inline === 'function' ? tokenize(Function.prototype.toString.call(inline)) : []
