import { KINDS, WRITTEN } from '../rules/things.ts'
import { WORDS, type Property } from '../rules/words.ts'

// The table of words, compiled for the engine. A set of nouns, or of properties, is a number with a bit for each.

export const NOUNS = WORDS.flatMap((word, kind) => (word.role === 'noun' ? kind : []))
const PROPERTIES = WORDS.filter((word) => word.role === 'property')

const setOf = (test: (property: Property) => unknown): number =>
  PROPERTIES.reduce((set, property, index) => (test(property) ? set | (1 << index) : set), 0)

const withTrait = (trait: Property['trait']): number => setOf((property) => property.trait === trait)

export const STEERED = withTrait('steered')
export const WANDERS = withTrait('wanders')
export const BLOCKS = withTrait('blocks')
export const PUSHABLE = withTrait('pushable')
export const SLIPPERY = withTrait('slippery')
export const SPARKLES = withTrait('sparkles')
export const HAS_EFFECT = setOf(({ effect }) => effect)

export interface Effect {
  source: number
  /** The properties that it acts on; none if it acts on any company. */
  target: number
  wins: boolean
}

export const EFFECTS = PROPERTIES.flatMap(({ effect }, index): Effect[] => {
  if (!effect) return []
  const target = 'to' in effect ? setOf(({ name }) => name === effect.to) : 0
  return [{ source: 1 << index, target, wins: effect.does === 'win' }]
})

export const VERB = WRITTEN + WORDS.findIndex(({ role }) => role === 'verb')
export const VACANCY = WORDS.findIndex((word) => word.role === 'noun' && word.isVacancy)

/** By kind: the noun that a word names, and the property. */
export const NOUN_BIT = new Int32Array(KINDS)
export const PROPERTY_BIT = new Int32Array(KINDS)
NOUNS.forEach((kind, index) => (NOUN_BIT[WRITTEN + kind] = 1 << index))
PROPERTIES.forEach((property, index) => (PROPERTY_BIT[WRITTEN + WORDS.indexOf(property)] = 1 << index))
