export const DIFFICULTIES = [1, 2, 3] as const

export type Difficulty = (typeof DIFFICULTIES)[number]

export interface Choice {
  text: string
  correct: boolean
}

/** A question before it has been given an id. Exactly one of its choices is correct. */
export interface Draft {
  id?: string
  text: string
  choices: Choice[]
  difficulty: Difficulty
  topic?: string
  /** A hint that the player can ask for before answering. */
  advice?: string
  /** This is shown after the answer. */
  explanation?: string
  /** The set that a file names for it. */
  setName?: string
}

export interface Question extends Draft {
  id: string
}

/** A question as the classroom holds it: in a set, and with a version that each edit changes. */
export interface StoredQuestion extends Question {
  set: string
  version: string
}

export const LEAST_CHOICES = 2
export const MOST_CHOICES = 6

/** The most characters in each field. */
export const LENGTHS = {
  id: 100,
  text: 2000,
  choice: 500,
  topic: 100,
  advice: 2000,
  explanation: 2000,
} as const

/** The text of a choice that is given twice. Case counts, as a question may be about capital letters. */
export function findRepeatedChoice(choices: readonly Choice[]): string | undefined {
  const texts = choices.map(({ text }) => text.normalize())
  return texts.find((text, index) => texts.indexOf(text) < index)
}
