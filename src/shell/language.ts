import { shallowRef } from 'vue'
import { activateLanguage, trackLanguage } from '#locales/i18n.ts'
import { chooseLanguage, LANGUAGES } from '#locales/languages/index.ts'
import type { AppActor } from '#machines/app/machine.ts'

/** The language on screen. It is undefined until the first has been chosen and has loaded. */
export const language = shallowRef<string>()

let latest = Promise.resolve()

/** Resolves once the language that was last asked for is on screen, or has failed to load. */
export const whenLanguageShown = (): Promise<void> => latest

function show(tag: string, isRightToLeft?: boolean, translations?: Record<string, string>): void {
  activateLanguage(tag, isRightToLeft, translations)
  Object.assign(document.documentElement, { lang: tag, dir: isRightToLeft ? 'rtl' : 'ltr' })
  language.value = tag
}

async function switchTo(wanted: readonly string[]): Promise<void> {
  const tag = chooseLanguage(wanted)
  show(tag, LANGUAGES[tag]?.isRightToLeft, (await LANGUAGES[tag]?.load())?.default)
}

/** Keeps the page in the language that the person has chosen, or else in the browser's. */
export function followLanguage(app: AppActor): void {
  // Whatever reads a message thus depends on the ref, and Vue draws it again without losing what has been typed.
  trackLanguage(() => language.value)
  let asked: string | undefined
  app.subscribe((snapshot) => {
    const chosen = snapshot.context.preferences.language ?? ''
    // The choice is not known until storage has opened, but a problem with opening it cannot wait for that.
    const canWait = snapshot.matches({ game: 'starting' }) && !snapshot.matches({ notice: 'showing' })
    if (canWait || chosen === asked) return
    asked = chosen
    // A file that cannot be fetched has been reported already, and the page then stays as it is.
    latest = latest
      .then(() => switchTo(chosen ? [chosen] : navigator.languages))
      .catch(() => (language.value ? undefined : show('en')))
  })
}
