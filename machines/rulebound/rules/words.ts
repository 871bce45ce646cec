interface Entry {
  /** As it is written on its tile. */
  name: string
  /** Its character in a map. A noun's object is the same letter in lower case. */
  symbol: string
  colour: string
}

export interface Noun extends Entry {
  role: 'noun'
  /** How the text view draws its object. */
  glyph: string
  /** Where things share a cell, those of a higher layer are drawn on top. */
  layer: number
  /** Stands for the vacant cells, and so has no object to place. */
  isVacancy?: true
}

export interface Property extends Entry {
  role: 'property'
  /** How a thing with this property moves, or acts on what moves. */
  trait?: 'steered' | 'wanders' | 'blocks' | 'pushable' | 'slippery' | 'sparkles'
  /**
   * What it does to the things in its cell, itself included, once all have moved: to those with the property `to`,
   * or to all of them if it is not alone. Effects take place in the order of the table.
   */
  effect?: { does: 'destroy' | 'win'; to: string } | { does: 'destroy'; toCompany: true }
}

export type Word = Noun | Property | (Entry & { role: 'verb' })

// prettier-ignore
const TABLE = [
  { role: 'noun', name: 'PIP', symbol: 'B', glyph: '(@)', layer: 5, colour: '#ff8a5c' },
  { role: 'noun', name: 'MOX', symbol: 'K', glyph: '(&)', layer: 4, colour: '#b9a2ff' },
  { role: 'noun', name: 'WALL', symbol: 'W', glyph: '###', layer: 1, colour: '#b4bddb' },
  { role: 'noun', name: 'ROCK', symbol: 'R', glyph: '(_)', layer: 3, colour: '#dcae7a' },
  { role: 'noun', name: 'FLAG', symbol: 'F', glyph: '|>', layer: 2, colour: '#ffd54a' },
  { role: 'noun', name: 'LAVA', symbol: 'L', glyph: '^^^', layer: 0, colour: '#ff9a3c' },
  { role: 'noun', name: 'GOOP', symbol: 'G', glyph: '~~~', layer: 0, colour: '#4fd6c8' },
  { role: 'noun', name: 'GRASS', symbol: 'A', glyph: '\\|/', layer: 1, colour: '#8fdc5e' },
  { role: 'noun', name: 'LOVE', symbol: 'V', glyph: '<3', layer: 2, colour: '#ff8fbc' },
  { role: 'noun', name: 'SKULL', symbol: 'S', glyph: 'x_x', layer: 2, colour: '#f1e9dc' },
  { role: 'noun', name: 'ICE', symbol: 'I', glyph: '///', layer: 0, colour: '#b5e6ff' },
  { role: 'noun', name: 'FLOOR', symbol: 'O', glyph: '[ ]', layer: 0, colour: '#cfb9a0' },
  { role: 'noun', name: 'EMPTY', symbol: 'E', glyph: '.', layer: 0, colour: '#d5d0ee', isVacancy: true },
  { role: 'verb', name: 'IS', symbol: '1', colour: '#ffffff' },
  { role: 'property', name: 'YOU', symbol: '2', colour: '#ff8a5c', trait: 'steered' },
  { role: 'property', name: 'STOP', symbol: '6', colour: '#9fb0d8', trait: 'blocks' },
  { role: 'property', name: 'PUSH', symbol: '5', colour: '#dcae7a', trait: 'pushable' },
  { role: 'property', name: 'MOVE', symbol: '7', colour: '#8fdc5e', trait: 'wanders' },
  { role: 'property', name: 'SLIP', symbol: '~', colour: '#b5e6ff', trait: 'slippery' },
  { role: 'property', name: 'SINK', symbol: '0', colour: '#4fd6c8', effect: { does: 'destroy', toCompany: true } },
  { role: 'property', name: 'HOT', symbol: '8', colour: '#ff9a3c', effect: { does: 'destroy', to: 'MELT' } },
  { role: 'property', name: 'MELT', symbol: '9', colour: '#7fc4ff' },
  { role: 'property', name: 'KILL', symbol: '4', colour: '#ff7b86', effect: { does: 'destroy', to: 'YOU' } },
  { role: 'property', name: 'WIN', symbol: '3', colour: '#ffd54a', effect: { does: 'win', to: 'YOU' } },
  { role: 'property', name: 'BEST', symbol: '*', colour: '#f3b0ff', trait: 'sparkles' },
] as const satisfies readonly Word[]

/** Every word, and all that it does. The rules, the solver, the files, the editor and both views follow from it. */
export const WORDS: readonly (Word & { name: (typeof TABLE)[number]['name'] })[] = TABLE
