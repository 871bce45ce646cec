import { FIRST_WORD } from '../rules/things.ts'
import { NOUN_BIT, NOUNS, PROPERTY_BIT, VERB } from './lexicon.ts'
import { NONE, type World } from './world.ts'

type Visit = (world: World, subject: number, verb: number, complement: number) => void

/** Visits the three words of every rule, rightwards and downwards. */
export function forEachSentence(world: World, visit: Visit): void {
  const { kind, cell, first, next, beside, count } = world
  for (let verb = 0; verb < count; verb++) {
    if (kind[verb] !== VERB || cell[verb] === NONE) continue
    for (let way = 0; way < 2; way++) {
      const before = beside[4 * cell[verb]! + way + 2]!
      const after = beside[4 * cell[verb]! + way]!
      if (before === NONE || after === NONE) continue
      for (let subject = first[before]!; subject !== NONE; subject = next[subject]!) {
        if (!NOUN_BIT[kind[subject]!]) continue
        for (let complement = first[after]!; complement !== NONE; complement = next[complement]!) {
          if (NOUN_BIT[kind[complement]!]! | PROPERTY_BIT[kind[complement]!]!)
            visit(world, subject, verb, complement)
        }
      }
    }
  }
}

const applyRule: Visit = (world, subject, _, complement) => {
  const noun = world.kind[subject]! - FIRST_WORD
  const word = world.kind[complement]!
  world.properties[noun]! |= PROPERTY_BIT[word]!
  world.becomes[noun]! |= NOUN_BIT[word]!
  world.givenProperties |= PROPERTY_BIT[word]!
  if (NOUN_BIT[word]) world.hasTransforms = true
}

/** Brings the world's rules up to date with its words. */
export function readRules(world: World): void {
  if (!world.haveWordsChanged) return
  for (const noun of NOUNS) world.properties[noun] = world.becomes[noun] = 0
  world.givenProperties = 0
  world.hasTransforms = world.haveWordsChanged = false
  forEachSentence(world, applyRule)
}
