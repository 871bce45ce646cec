import type { Component } from 'vue'
import { GAME_IDS, gameRoute, HOME, type GameId } from '#games/registry.ts'
import { t } from '#locales/picker.ts'
import { t as shell } from '#locales/shell.ts'

const GAME_ART = import.meta.glob<Component>('../../games/*/CardArt.vue', { eager: true, import: 'default' })
const BOARD_ART = import.meta.glob<Component>('./boards/*/CardArt.vue', { eager: true, import: 'default' })

type Board = 'ultimate' | 'gomoku'

/** The youngest age that each card suits, judged by the reading and the planning that it needs. */
const AGES: Record<GameId | Board, number> = {
  'tic-tac-toe': 4,
  ultimate: 8,
  gomoku: 7,
  'whack-a-mole': 4,
  wheel: 10,
  typing: 7,
  hangman: 7,
  rulebound: 8,
  choices: 11,
}

export interface Card {
  id: GameId | Board
  game: GameId
  title: string
  blurb: string
  age: string
  address: string
  art?: Component
}

const boardAddress = (board: string): string => `${gameRoute(HOME)}?play=${board}`

const describe = (id: Card['id']): Pick<Card, 'id' | 'blurb' | 'age'> => ({
  id,
  blurb: t(`blurbs.${id}`),
  age: t('age', { age: AGES[id] }),
})

const gameCard = (game: GameId): Card => ({
  ...describe(game),
  game,
  title: shell(`games.${game}.title`),
  address: game === HOME ? boardAddress('classic') : gameRoute(game),
  art: GAME_ART[`../../games/${game}/CardArt.vue`],
})

const boardCard = (board: Board): Card => ({
  ...describe(board),
  game: HOME,
  title: t(`boards.${board}`),
  address: boardAddress(board),
  art: BOARD_ART[`./boards/${board}/CardArt.vue`],
})

/** A card for every game, with tic-tac-toe's two large boards after its own. */
export const listCards = (): Card[] =>
  GAME_IDS.flatMap((game) =>
    game === HOME ? [gameCard(game), boardCard('ultimate'), boardCard('gomoku')] : gameCard(game),
  )
