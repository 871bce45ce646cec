// Usage: npm run --silent english [TAG]. Prints the English messages: all of them, or those that a language lacks.
import { existsSync, readFileSync } from 'node:fs'
import { readEnglish } from './catalogues.ts'

function readTranslations(tag: string): object {
  const file = `src/locales/languages/${tag}.json`
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8')) as object
  console.error(`There is no ${file}.`)
  process.exit(2)
}

const [tag] = process.argv.slice(2)
const translations = tag ? readTranslations(tag) : {}
const missing = Object.entries(readEnglish()).filter(([key]) => !(key in translations))

console.log(JSON.stringify(Object.fromEntries(missing), null, 2))
