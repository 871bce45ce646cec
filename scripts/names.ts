import { readdirSync, readFileSync } from 'node:fs'
import { readEnglish } from './catalogues.ts'

export const ENGLISH = readEnglish()

const FOLDER = 'src/locales/languages'

export const listLanguages = (): string[] => [
  'en',
  ...readdirSync(FOLDER).flatMap((file) => (file.endsWith('.json') ? [file.replace('.json', '')] : [])),
]

export const readTranslations = (language: string): Record<string, string> =>
  language === 'en'
    ? ENGLISH
    : (JSON.parse(readFileSync(`${FOLDER}/${language}.json`, 'utf8')) as Record<string, string>)

/** A pattern's source for a message, in which a placeholder stands for anything. */
const toSource = (message: string): string =>
  message
    .split(/\{\w+\}/)
    .map((part) => part.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'))
    .join('.+')

/** A pattern for whatever an English message may be called in a language. Other text has none. */
export function findNamePattern(
  name: string,
  translations: Record<string, string>,
  { exact = true } = {},
): RegExp | undefined {
  const keys = Object.keys(ENGLISH).filter((key) => ENGLISH[key] === name)
  if (keys.length === 0) return undefined
  const names = keys.map((key) => toSource(translations[key] ?? name)).join('|')
  return new RegExp(exact ? `^\\s*(${names})\\s*$` : names)
}
