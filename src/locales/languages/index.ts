import './scripts.css'

export interface Language {
  load: () => Promise<{ default: Record<string, string> }>
  isRightToLeft?: true
}

/** The languages beside English, by their tags. See docs/languages.md. */
export const LANGUAGES: Partial<Record<string, Language>> = {
  es: { load: () => import('./es.json') },
  ar: { load: () => import('./ar.json'), isRightToLeft: true },
  'zh-Hans': { load: () => import('./zh-Hans.json') },
}

export const TAGS = ['en', ...Object.keys(LANGUAGES)]

/** A tag's language and script, so that `zh-CN` is `zh-Hans` and `zh-TW` is not. */
function writtenForm(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag).maximize()
    return `${language}-${script}`
  } catch {
    // A backup or an odd browser may give something that is no tag.
    return undefined
  }
}

/** The first of the wanted languages that Crosshatch has, or else English. */
export const chooseLanguage = (wanted: readonly string[]): string =>
  wanted.flatMap((each) => TAGS.filter((tag) => writtenForm(tag) === writtenForm(each)))[0] ?? 'en'
