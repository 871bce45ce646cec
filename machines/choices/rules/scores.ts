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

/** The result is negative if `a` ranks higher. A stable sort keeps the earlier of two equal wins ahead. */
export const compareWins = (a: Win, b: Win): number => a.turns - b.turns || a.advice - b.advice

/** Removes stray spaces and unprintable characters from a name. */
export const tidyName = (name: string): string =>
  name
    .normalize()
    .replace(/[\s\p{Cc}\p{Cs}\u200b\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim()

/** Two names with the same key are one player. Both apostrophes match, because phones type the curly one. */
export const nameKey = (name: string): string =>
  tidyName(name).normalize('NFKC').toLowerCase().replaceAll('’', "'")
