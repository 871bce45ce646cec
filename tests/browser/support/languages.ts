import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage'
import { ENGLISH, findNamePattern, readTranslations } from '#scripts/names.ts'

const ACCENTED = { a: 'á', e: 'é', i: 'í', o: 'ö', u: 'ü' }

/** Makes each word 40% longer and accents its vowels, so that text which is not translated stands out. */
function stretch(text) {
  return text.replace(/\p{L}+/gu, (word) =>
    (word + word.toLowerCase().slice(0, Math.round(0.4 * word.length))).replace(
      /[aeiou]/g,
      (vowel) => ACCENTED[vowel],
    ),
  )
}

function stretchTokens(tokens) {
  return [tokens].flat().map((token) => {
    if (typeof token === 'string') return stretch(token)
    const [name, type, forms] = token
    if (type !== 'plural') return token
    const stretched = Object.entries(forms).map(([form, each]) => [
      form,
      form === 'offset' ? each : stretchTokens(each),
    ])
    return [name, type, Object.fromEntries(stretched)]
  })
}

/** The pseudo-language stands in for Spanish, so the app needs to know nothing of it. */
export async function servePseudoLanguage(context) {
  const messages = Object.entries(ENGLISH).map(([key, text]) => [
    key,
    stretchTokens(compileMessageOrThrow(text)),
  ])
  const body = `export default ${JSON.stringify(Object.fromEntries(messages))}`
  await context.route('**/assets/es-*.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }))
}

export const BROWSER_LOCALES = { en: 'en-US', es: 'es-MX', ar: 'ar-EG', 'zh-Hans': 'zh-CN', pseudo: 'es-ES' }

/** The languages in which the layout and accessibility tests run. */
export const TESTED_LANGUAGES = ['en', 'ar', 'pseudo']

/** Turns an English name into a pattern for whatever it may be called in a language. Other text stays as it is. */
export function translator(language) {
  if (language === 'en') return (name) => name
  const translations =
    language === 'pseudo'
      ? Object.fromEntries(Object.entries(ENGLISH).map(([key, text]) => [key, stretch(text)]))
      : readTranslations(language)
  return (name, options) => findNamePattern(name, translations, options) ?? name
}
