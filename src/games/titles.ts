import { toGameId } from './registry.ts'

const CARD_TEXT = import.meta.glob<(key: 'title') => string>('./*/text/card.ts', { eager: true, import: 't' })

/** A game's title, which is known without fetching the game. */
export const gameTitle = (id: string): string => CARD_TEXT[`./${toGameId(id)}/text/card.ts`]?.('title') ?? id
