// Usage: npm run --silent english > src/locales/languages/TAG.json. Prints the messages that a language translates.
import { readEnglish } from './catalogues.ts'

console.log(JSON.stringify(readEnglish(), null, 2))
