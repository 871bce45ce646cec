import type { Profile } from './profile.ts'
import { keepList, listId, type SavedLists } from './savedLists.ts'
import { DEFAULT_WORD_SETTINGS, parseWordList, type WordSettings } from './words.ts'

// How a word game's settings are stored in the person's profile. Every list has a field of its own.

const LIST = 'list.'
const LANGUAGE = 'language.'

/** Makes a field of each item in a collection. */
export const toPrefixedFields = (prefix: string, items: Readonly<Record<string, unknown>>): Profile =>
  Object.fromEntries(Object.entries(items).map(([key, item]) => [prefix + key, item]))

/** Gathers the fields that `toPrefixedFields` made. */
export const fromPrefixedFields = (prefix: string, profile: Profile): Profile =>
  Object.fromEntries(
    Object.entries(profile)
      .filter(([name]) => name.startsWith(prefix))
      .map(([name, item]) => [name.slice(prefix.length), item]),
  )

export const toWordProfile = ({
  level,
  words,
  draft,
  draftLanguage,
  savedLists,
  languages = {},
}: WordSettings): Profile => ({
  level,
  ...(words.length > 0 && { words }),
  ...(draft && { draft }),
  ...(draftLanguage && { draftLanguage }),
  ...toPrefixedFields(LIST, keepList(savedLists, words)),
  ...toPrefixedFields(LANGUAGE, languages),
})

/** Storage checks each field against the save's schema before it gets here. */
export function fromWordProfile(profile: Profile): WordSettings {
  const { level, words, draft, draftLanguage } = {
    ...DEFAULT_WORD_SETTINGS,
    ...(profile as Partial<WordSettings>),
  }
  const savedLists = fromPrefixedFields(LIST, profile) as SavedLists
  const languages = fromPrefixedFields(LANGUAGE, profile) as Record<string, string>
  return {
    level,
    words,
    ...(draft !== undefined && { draft }),
    ...(draftLanguage && { draftLanguage }),
    ...(Object.keys(savedLists).length > 0 && { savedLists }),
    ...(Object.keys(languages).length > 0 && { languages }),
  }
}

/** The words of a draft that loses to a newer one become a saved list. A list that loses is one already. */
export function keepLosingDraft(field: string, value: unknown): Profile {
  const words = field === 'draft' && typeof value === 'string' ? parseWordList(value).words : []
  return words.length > 0 ? { [LIST + listId(words)]: words } : {}
}
