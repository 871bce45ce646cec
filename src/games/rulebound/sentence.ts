const GAP = '\ufffc'

/** The text on either side of a sentence's one placeholder, so that a template can put an element there. */
export function splitAround(sentence: (placeholder: string) => string): { before: string; after: string } {
  const [before = '', after = ''] = sentence(GAP).split(GAP)
  return { before, after }
}
