import type { Card } from '#games/card.ts'
import { GAME_IDS, gameRoute } from '#games/registry.ts'

const CARDS = import.meta.glob<() => Card[]>('../../games/*/card.ts', { eager: true, import: 'default' })

export interface ListedCard extends Card {
  game: string
  address: string
}

const cardsOf = (game: string): ListedCard[] =>
  (CARDS[`../../games/${game}/card.ts`]?.() ?? []).map((card) => ({
    ...card,
    game,
    address: card.link ? `${gameRoute(game)}?${card.link}` : gameRoute(game),
  }))

/** Every game's cards, in the order of the registry. */
export const listCards = (): ListedCard[] => GAME_IDS.flatMap(cardsOf)
