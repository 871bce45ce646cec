import { currentLanguage } from '#locales/i18n.ts'

/** Making a format takes far longer than using one, and a list has many dates. */
const formats = new Map<string, Intl.DateTimeFormat>()

/**
 * Writes dates in the interface's language. If the browser names a region for that language, the day and the month
 * come in that region's order.
 */
export function dateFormat(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const language = currentLanguage()
  const key = JSON.stringify([language, options])
  let format = formats.get(key)
  if (!format) {
    const regional = navigator.languages.find((tag) => tag.startsWith(`${language}-`))
    format = new Intl.DateTimeFormat(regional ?? language, { ...options, numberingSystem: 'latn' })
    formats.set(key, format)
  }
  return format
}
