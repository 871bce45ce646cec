import type { Game } from './defineGame.ts'
import ticTacToe from './tic-tac-toe/index.ts'

/**
 * Every game, by its id, which is also its route and its folder. Tic-tac-toe comes with the page, and the
 * others are fetched when they are opened. The picker lists them in this order.
 */
const LOADERS = {
  'tic-tac-toe': () => Promise.resolve({ default: ticTacToe }),
  'whack-a-mole': () => import('./whack-a-mole/index.ts'),
  wheel: () => import('./wheel/index.ts'),
  typing: () => import('./typing/index.ts'),
  hangman: () => import('./hangman/index.ts'),
  rulebound: () => import('./rulebound/index.ts'),
  choices: () => import('./choices/index.ts'),
} satisfies Record<string, () => Promise<{ default: Game }>>

export type GameId = keyof typeof LOADERS

const isGameId = (name: string): name is GameId => Object.hasOwn(LOADERS, name)

export const GAME_IDS = Object.keys(LOADERS).filter(isGameId)

export const HOME: GameId = 'tic-tac-toe'

/** A name that is no game's leads home. */
export const toGameId = (name = ''): GameId => (isGameId(name) ? name : HOME)

export const gameRoute = (id: string): string => (id === HOME ? '#/' : `#/${id}`)

const loaded = new Map<string, Game>()

export async function loadGame(id: string): Promise<Game> {
  const { default: game } = await LOADERS[toGameId(id)]()
  loaded.set(id, game)
  return game
}

/** The definition of a game that `loadGame` has fetched, as it has any game that is running. */
export function loadedGame(id: string): Game {
  const game = loaded.get(id)
  if (!game) throw new Error(`The game "${id}" has not been loaded.`)
  return game
}

export const loadedGames = (): Game[] => [...loaded.values()]
