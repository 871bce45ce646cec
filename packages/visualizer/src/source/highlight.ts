import { parse, type ParsedToken } from 'sugar-high/core'
import * as typescript from 'sugar-high/lang/typescript'

export interface CodeLine {
  /** The width of the white space that starts the line, in characters. */
  indent: number
  tokens: ParsedToken[]
}

/** Splits code into lines of tokens. Charts are full of keys such as `type`, which are not keywords there. */
export const highlight = (code: string): CodeLine[] =>
  parse(code, { ...typescript, jsx: false }).lines.map(({ value, tokens }) => ({
    indent: Math.max(0, value.replaceAll('\t', '  ').search(/\S/)),
    tokens: tokens.map((token, index) =>
      token.type === 'keyword' && tokens[index + 1]?.value === ':' ? { ...token, type: 'property' } : token,
    ),
  }))
