import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage'
import type { Plugin } from 'vite'
import { CATALOGUE, listMessages } from '../catalogues.ts'

/** A language's file as JSON with each message compiled. */
export function compileLanguage(messages: Record<string, string>): string {
  const compiled = Object.entries(messages).map(([key, message]) => [key, compileMessageOrThrow(message)])
  return JSON.stringify(Object.fromEntries(compiled))
}

/** Compiles the English catalogues and the translations, so that no browser has to load a parser for them. */
export const compileMessages = (): Plugin[] => [
  {
    name: 'crosshatch:messages',
    apply: 'build',
    transform: {
      filter: { id: CATALOGUE },
      handler(source) {
        // Working from the end keeps the earlier offsets right.
        const code = listMessages(this.parse(source)).reduceRight(
          (text, { literal: { start, end, value } }) =>
            text.slice(0, start) + JSON.stringify(compileMessageOrThrow(value)) + text.slice(end),
          source,
        )
        return { code, map: null }
      },
    },
  },
  {
    name: 'crosshatch:translations',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: /src\/locales\/languages\/.+\.json$/ },
      handler: (source) => ({
        code: compileLanguage(JSON.parse(source) as Record<string, string>),
        map: null,
      }),
    },
  },
]
