import type { Component } from 'vue'

/** A card in the picker. The default export of a game's `card.ts` lists its cards, in the current language. */
export interface Card {
  title: string
  blurb: string
  /** The youngest age that it suits, judged by the reading and the planning that it needs. */
  age: number
  /** SVG content, drawn on 160 x 100 units. */
  art: Component
  /** Replaces the blurb in the dialog where parents hide games. */
  noteForParents?: string
  /** For a game with several cards: what its definition's `variant` returns while this one is in play. */
  variant?: string
  /** What follows the `?` in the address that the card opens. */
  link?: string
}
