const SPACE = /[ \t\r\n]*/y
const TOKEN =
  /[{}[\]:,]|"(?:[ !#-[\]-\uffff]+(?![ !#-[\]-\uffff])|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y

type Expected = 'value' | 'key' | 'colon' | 'comma'

function matchAt(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index
  return pattern.exec(text)?.[0] ?? ''
}

/** What must follow a token, or undefined if it cannot stand here. `closers` holds the brackets that are open. */
function advance(expected: Expected, token: string, closers: string[]): Expected | undefined {
  if (expected === 'key') return token.startsWith('"') ? 'colon' : undefined
  if (expected === 'colon') return token === ':' ? 'value' : undefined
  if (expected === 'comma') {
    if (token !== ',' || closers.length === 0) return undefined
    return closers.at(-1) === '}' ? 'key' : 'value'
  }
  if (token !== '{' && token !== '[') return /^[^}\]:,]/.test(token) ? 'comma' : undefined
  closers.push(token === '{' ? '}' : ']')
  return token === '{' ? 'key' : 'value'
}

/**
 * The index of the first thing in a text that breaks JSON's grammar, or the text's length if it stops too soon.
 * `JSON.parse` cannot be asked: each browser words its error differently, and often names no place.
 */
export function findJsonMistake(text: string): number {
  const closers: string[] = []
  let expected: Expected | undefined = 'value'
  let previous = ''
  for (let index = 0; ; index += previous.length) {
    index += matchAt(SPACE, text, index).length
    const token = matchAt(TOKEN, text, index)
    const canClose: boolean = expected === 'comma' || previous === '{' || previous === '['
    if (canClose && token === closers.at(-1)) {
      closers.pop()
      expected = 'comma'
    } else expected = advance(expected, token, closers)
    if (!expected) return index
    previous = token
  }
}
