interface Entry {
  /** As it is written on its tile. */
  name: string
  /** Its character in a map. A noun's object is the same letter in lower case. */
  symbol: string
  colour: string
  /** What the legend says of it. */
  meaning: string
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

/** Every word, and all that it does. The rules, the solver, the files, the editor and both views follow from it. */
// prettier-ignore
export const WORDS: readonly Word[] = [
  { role: 'noun', name: 'PIP', symbol: 'B', glyph: '(@)', layer: 5, colour: '#ff8a5c', meaning: 'Pip, the hero' },
  { role: 'noun', name: 'MOX', symbol: 'K', glyph: '(&)', layer: 4, colour: '#b9a2ff', meaning: 'Mox, a friend' },
  { role: 'noun', name: 'WALL', symbol: 'W', glyph: '###', layer: 1, colour: '#b4bddb', meaning: 'a wall' },
  { role: 'noun', name: 'ROCK', symbol: 'R', glyph: '(_)', layer: 3, colour: '#dcae7a', meaning: 'a rock' },
  { role: 'noun', name: 'FLAG', symbol: 'F', glyph: '|>', layer: 2, colour: '#ffd54a', meaning: 'a flag' },
  { role: 'noun', name: 'LAVA', symbol: 'L', glyph: '^^^', layer: 0, colour: '#ff9a3c', meaning: 'lava' },
  { role: 'noun', name: 'GOOP', symbol: 'G', glyph: '~~~', layer: 0, colour: '#4fd6c8', meaning: 'goop' },
  { role: 'noun', name: 'GRASS', symbol: 'A', glyph: '\\|/', layer: 1, colour: '#8fdc5e', meaning: 'grass' },
  { role: 'noun', name: 'LOVE', symbol: 'V', glyph: '<3', layer: 2, colour: '#ff8fbc', meaning: 'a heart' },
  { role: 'noun', name: 'SKULL', symbol: 'S', glyph: 'x_x', layer: 2, colour: '#f1e9dc', meaning: 'a skull' },
  { role: 'noun', name: 'ICE', symbol: 'I', glyph: '///', layer: 0, colour: '#b5e6ff', meaning: 'ice' },
  { role: 'noun', name: 'FLOOR', symbol: 'O', glyph: '[ ]', layer: 0, colour: '#cfb9a0', meaning: 'a floor tile' },
  { role: 'noun', name: 'EMPTY', symbol: 'E', glyph: '.', layer: 0, colour: '#d5d0ee', meaning: 'a vacant cell', isVacancy: true },
  { role: 'verb', name: 'IS', symbol: '1', colour: '#ffffff', meaning: 'joins two words into a rule' },
  { role: 'property', name: 'YOU', symbol: '2', colour: '#ff8a5c', meaning: 'moves when you do', trait: 'steered' },
  { role: 'property', name: 'STOP', symbol: '6', colour: '#9fb0d8', meaning: 'blocks the way', trait: 'blocks' },
  { role: 'property', name: 'PUSH', symbol: '5', colour: '#dcae7a', meaning: 'can be pushed', trait: 'pushable' },
  { role: 'property', name: 'MOVE', symbol: '7', colour: '#8fdc5e', meaning: 'walks to and fro by itself', trait: 'wanders' },
  { role: 'property', name: 'SLIP', symbol: '~', colour: '#b5e6ff', meaning: 'what steps on it slides on', trait: 'slippery' },
  { role: 'property', name: 'SINK', symbol: '0', colour: '#4fd6c8', meaning: 'goes down with whatever touches it', effect: { does: 'destroy', toCompany: true } },
  { role: 'property', name: 'HOT', symbol: '8', colour: '#ff9a3c', meaning: 'destroys what is MELT', effect: { does: 'destroy', to: 'MELT' } },
  { role: 'property', name: 'MELT', symbol: '9', colour: '#7fc4ff', meaning: 'cannot stand what is HOT' },
  { role: 'property', name: 'KILL', symbol: '4', colour: '#ff7b86', meaning: 'destroys what is YOU', effect: { does: 'destroy', to: 'YOU' } },
  { role: 'property', name: 'WIN', symbol: '3', colour: '#ffd54a', meaning: 'touch it to win', effect: { does: 'win', to: 'YOU' } },
  { role: 'property', name: 'BEST', symbol: '*', colour: '#f3b0ff', meaning: 'sparkles', trait: 'sparkles' },
]
