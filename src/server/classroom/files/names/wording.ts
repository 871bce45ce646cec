// Tells whether the first entry of a class list is written unlike the names below it, as a title would be.

type Trait = (text: string) => boolean

/** Fewer names than this are too often in alphabetical order, or all in another script, by chance. */
const LEAST_FOR_PATTERN = 6

const has =
  (pattern: RegExp): Trait =>
  (text) =>
    pattern.test(text)

const lacks =
  (pattern: RegExp): Trait =>
  (text) =>
    !pattern.test(text)

const isLatin = has(/\p{Script=Latin}/u)

/** Chinese, Japanese and Korean names are whole without a space. */
const isOneWord = lacks(/[ ,\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}]/u)

/** "Ann" or "Ann L.". */
const isFirstName: Trait = (text) => isOneWord(text.replace(/ \p{L}\.?$/u, ''))

/** Words that join the parts of a name, as in "Juan de la Cruz", or follow it. */
const PARTICLES =
  /(?<=^| )(?:d[aeiou]s?|del|della|l[aeo]s?|v[ao]n|de[rn]|bin|binti|ibn|[ae]l|y|[js]r\.?|بن|بنت|عبد|أبو)(?= |$)/giu

const countWords = (text: string): number => text.replace(PARTICLES, '').split(' ').filter(Boolean).length

/** Traits that give a title away when none of the names below it has them. */
const TITLE_TRAITS: Trait[] = [
  has(/[\d:：]/),
  has(/['’]s\b|[&!]|^["“«]|["”»]$| [-–—] /),
  isOneWord,
  // The names are all written as "Lee, Ann", "Ann L." or "LEE Ann".
  lacks(/,/),
  lacks(/ \p{L}\.?$/u),
  lacks(/\p{Lu}{2}/u),
  // Capitals throughout, or a last word without one.
  (text) => /\p{Lu}{3}/u.test(text) && text === text.toUpperCase(),
  has(/ \p{Ll}+$/u),
]

/** Traits that give a title away only above names of one kind. */
const CONTRASTS: [title: Trait, names: Trait][] = [
  [(text) => / \p{L}{3}/u.test(text) && countWords(text) > 1, isFirstName],
  [has(/\p{Lu}/u), has(/^\P{Lu}*\p{Ll}\P{Lu}*$/u)],
  // Japanese names may be this long, but then others in the list have four characters.
  [has(/^\p{Script=Han}{5}/u), lacks(/\p{Script=Han}{4}/u)],
]

const { compare } = new Intl.Collator('en', { sensitivity: 'base' })

const isSorted = (keys: readonly string[]): boolean =>
  keys.every((key, index) => compare(keys[index - 1] ?? '', key) <= 0)

const lastWord = (name: string): string => name.slice(name.lastIndexOf(' ') + 1)

/** Whether the names are in order, by their first or last word, but only without the text above them. */
function breaksOrder(text: string, names: readonly string[]): boolean {
  const surnames = names.map(lastWord)
  // A surname may have several words, as in "Ana Abad Ruiz", and the list is then in order by the first of them.
  const fitsSurnames = [lastWord(text), ...text.split(' ').slice(1)].some((word) =>
    isSorted([word, ...surnames]),
  )
  return (isSorted(names) || isSorted(surnames)) && !isSorted([text, ...names]) && !fitsSurnames
}

const breaksPattern = (text: string, names: readonly string[]): boolean =>
  new Set(names).size >= LEAST_FOR_PATTERN &&
  ((isLatin(text) && !names.some(isLatin)) || breaksOrder(text, names))

export const isWordedOddly = (text: string, names: readonly string[]): boolean =>
  names.length > 1 &&
  (TITLE_TRAITS.some((trait) => trait(text) && !names.some(trait)) ||
    CONTRASTS.some(([isTitleLike, isUsual]) => isTitleLike(text) && names.every(isUsual)) ||
    names.every((name) => countWords(text) > name.split(' ').length + 1) ||
    breaksPattern(text, names))
