export const MARKS = ['X', 'O'] as const
export type Mark = (typeof MARKS)[number]

export const LEVELS = ['easy', 'medium', 'hard', 'best'] as const
export type Level = (typeof LEVELS)[number]

export type Player = { name: string } | { level: Level }

export interface Settings {
  board: string
  /** The first player's name, then their friend's. */
  names: readonly [string, string]
  /** The first player's mark. The friend or the computer has the other. */
  symbol: Mark
  opponent: 'friend' | Level
  starts: Mark | 'alternate'
}

export const DEFAULT_SETTINGS: Settings = {
  board: 'classic',
  names: ['', ''],
  symbol: 'X',
  opponent: 'friend',
  starts: 'X',
}

export const NAME_LIMIT = 60

export const otherMark = (mark: Mark): Mark => (mark === 'X' ? 'O' : 'X')

function nameFor({ names, symbol }: Settings, mark: Mark): string {
  const name = names[mark === symbol ? 0 : 1].normalize().replace(/\s+/g, ' ').trim()
  return /[^\s\p{Cc}\p{DI}]/u.test(name) ? name : mark
}

export function playerFor(settings: Settings, mark: Mark): Player {
  const name = nameFor(settings, mark)
  if (settings.opponent !== 'friend')
    return mark === settings.symbol ? { name } : { level: settings.opponent }
  // Two people with one name still need a line each in the statistics.
  return { name: name === nameFor(settings, otherMark(mark)) ? `${name} (${mark})` : name }
}

/** Tells a person called "easy" from the computer's level. */
export const playerKey = (player: Player): string => ('name' in player ? `:${player.name}` : player.level)
