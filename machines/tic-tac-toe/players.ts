export const MARKS = ['X', 'O'] as const
export type Mark = (typeof MARKS)[number]

export const LEVELS = ['easy', 'medium', 'hard', 'best'] as const
export type Level = (typeof LEVELS)[number]

/** Who makes a mark's moves: a person at this device, a friend on another, or the computer at one of its levels. */
export type Occupant = 'person' | 'friend' | Level

/** `first` and `second` are two people who share this device, and `you` is one who has it alone. */
export const ROLES = ['first', 'second', 'you', 'friend', ...LEVELS] as const
export type Role = (typeof ROLES)[number]

export interface Player {
  /** It stays the same when the player changes their name or their mark. */
  id: string
  /** It is empty for the computer, and for a person who has given none. */
  name: string
  role: Role
}

/** The two players of a game, by the mark that each holds in it. */
export type Players = Record<Mark, Player>

/** What a record calls the players. A name that it does not give is empty. */
export type Names = Record<Mark, string>

/** The wins of whoever holds each mark, and the ties. */
export type Score = Record<Mark | 'ties', number>

export const NO_SCORE: Score = { X: 0, O: 0, ties: 0 }

export const NAME_LIMIT = 60

export const otherMark = (mark: Mark): Mark => (mark === 'X' ? 'O' : 'X')

export const isLevel = (value: string): value is Level => LEVELS.some((level) => level === value)

/** The id of a person at this device begins with a colon. That of the computer or of a seat in a shared match does not. */
export const isLocalPerson = ({ id }: Player): boolean => id.startsWith(':')

/** Gives one value to a mark, and another to the other mark. */
export const byMark = <Value>(mark: Mark, own: Value, other: Value): Record<Mark, Value> =>
  mark === 'X' ? { X: own, O: other } : { X: other, O: own }

export const addEnding = (score: Score, winner: Mark | null): Score => ({
  ...score,
  [winner ?? 'ties']: score[winner ?? 'ties'] + 1,
})

export const countGames = ({ X, O, ties }: Score): number => X + O + ties

/** A name as it is shown and stored. One with nothing visible in it is no name. */
export function tidyName(typed: string): string {
  const name = typed.normalize().replace(/\s+/g, ' ').trim()
  return /[^\s\p{Cc}\p{DI}]/u.test(name) ? name : ''
}

/** A name from a file or an address, which may be of any length and hold any characters. */
const importName = (written: string): string =>
  [...tidyName(written.replace(/[\p{Cc}\p{Cs}]/gu, ' '))].slice(0, NAME_LIMIT).join('').trim()

/** The names to show for a record's players, or undefined if it gives neither. */
export function importNames(written: Partial<Record<Mark, string | null>> = {}): Names | undefined {
  const names = { X: importName(written.X ?? ''), O: importName(written.O ?? '') }
  return names.X || names.O ? names : undefined
}

/** Tidies the players' names, and adds their marks if both have the same one. */
export function withShownNames({ X, O }: Players): Players {
  const [x, o] = [tidyName(X.name), tidyName(O.name)]
  const isShared = x !== '' && x === o
  return { X: { ...X, name: isShared ? `${x} (X)` : x }, O: { ...O, name: isShared ? `${o} (O)` : o } }
}
