import { KINDS, FIRST_WORD } from '../rules/things.ts'
import { WORDS, type Property } from '../rules/words.ts'

// This file compiles the table of words for the engine. A set of nouns, or of properties, is a number with a bit for each.

export const NOUNS = WORDS.flatMap((word, kind) => (word.role === 'noun' ? kind : []))
const PROPERTIES = WORDS.filter((word) => word.role === 'property')

const propertySet = (test: (property: Property) => unknown): number =>
  PROPERTIES.reduce((set, property, index) => (test(property) ? set | (1 << index) : set), 0)

const withTrait = (trait: Property['trait']): number => propertySet((property) => property.trait === trait)

export const STEERED = withTrait('steered')
export const WANDERS = withTrait('wanders')
export const BLOCKS = withTrait('blocks')
export const PUSHABLE = withTrait('pushable')
export const SLIPPERY = withTrait('slippery')
export const SPARKLES = withTrait('sparkles')
export const HAS_EFFECT = propertySet(({ effect }) => effect)

export interface Effect {
  source: number
  /** The properties that it acts on, or 0 if it acts on whatever shares its cell. */
  target: number
  wins: boolean
}

export const EFFECTS = PROPERTIES.flatMap(({ effect }, index): Effect[] => {
  if (!effect) return []
  const target = 'to' in effect ? propertySet(({ name }) => name === effect.to) : 0
  return [{ source: 1 << index, target, wins: effect.does === 'win' }]
})

export const VERB = FIRST_WORD + WORDS.findIndex(({ role }) => role === 'verb')
export const VACANCY = WORDS.findIndex((word) => word.role === 'noun' && word.isVacancy)

/** For each kind of word, the bit of the noun or the property that it names, or 0. */
export const NOUN_BIT = new Int32Array(KINDS)
export const PROPERTY_BIT = new Int32Array(KINDS)
NOUNS.forEach((kind, index) => (NOUN_BIT[FIRST_WORD + kind] = 1 << index))
PROPERTIES.forEach((property, index) => (PROPERTY_BIT[FIRST_WORD + WORDS.indexOf(property)] = 1 << index))
