type Choices = readonly { text: string }[]

const BY_PLACE = [
  /\b(all|none|both|neither|any|either|some|one|two)( of)?( the| these)? (above|below|previous|preceding)\b/i,
  /^(all|none|both|neither)( of (these|them|those|the (answers|options|choices|others)).*)?\.?$/i,
  /\b(both|neither|either|answers?|options?|choices?) [1-6](,| and| n?or| &)/i,
  /^[1-6]( ?(,|&|and|or|, and) ?[1-6])* (&|and|or) [1-6]( only)?\.?$/i,
  /\b(aucune|toutes) .*(précédentes|ci-dessus)|\b(alle|keine) .*genannten/i,
  /\b(todas|ninguna de) las (respuestas )?anteriores|以上[都均皆全]|(كل|جميع|لا شيء) م?ما سبق/i,
]

const BY_LETTER = [
  /\b(both|neither|either|answers?|options?|choices?) \(?[a-f]\)?(,| and| n?or| &)/i,
  /^(only )?\(?[a-f]\)?( ?(,|&|and|or|, and|y|et|und|和|و) ?\(?[a-f]\)?)+( only| are .*)?\.?$/i,
]

const anyMatches = (choices: Choices, patterns: RegExp[]): boolean =>
  choices.some(({ text }) => patterns.some((pattern) => pattern.test(text)))

/** Whether a choice speaks of others by their letters, as "Both A and B" does. */
export const namesLetters = (choices: Choices): boolean => anyMatches(choices, BY_LETTER)

/** Whether the choices make sense only in the order in which they were written. */
export const hasFixedOrder = (choices: Choices): boolean =>
  namesLetters(choices) || anyMatches(choices, BY_PLACE)
