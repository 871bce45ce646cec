export const TOP = 10
export const NAME_LENGTH = 40

export interface Win {
  turns: number
  advice: number
}

export interface ScoreRow {
  position: number
  username: string
  score: number
}

/** Negative if `a` ranks higher. Between equals, the earlier stays ahead. */
export const compareWins = (a: Win, b: Win): number => a.turns - b.turns || a.advice - b.advice

/** A name as it is shown: without stray spaces or unprintable characters. */
export const tidyName = (name: string): string =>
  name
    .normalize()
    .replace(/[\s\p{Cc}\p{Cs}\u200b\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim()

/** Two names with the same key are one player. Phones type a curly apostrophe. */
export const nameKey = (name: string): string =>
  tidyName(name).normalize('NFKC').toLowerCase().replaceAll('’', "'")
