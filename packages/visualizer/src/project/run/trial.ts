import type { AnyStateMachine } from 'xstate'
import type { Library } from '../code/library.ts'
import type { Location } from '../found.ts'

/** What a stand-in stands for. */
export interface Missing {
  /** Such as `EVENTS.SAVE`. */
  name: string
  /** Such as `from the missing module "@app/events"`. */
  cause: string
}

/** Code has made a choice that depends on a stand-in. */
export interface Question {
  missing: Missing
  /** Arithmetic has no location. */
  location?: Location
  /** This tells apart the choices in one file. */
  offset?: number
  /** The choice is whether a parameter has its default, which gives a true chart too. */
  isDefault?: boolean
}

export type Answers = (key: string) => boolean

/** A loop whose condition is a stand-in might never end. */
const MOST_ASKED = 10_000

/** One run of the code that a machine needs. It starts afresh, so that it can be repeated with other answers. */
export class Trial {
  readonly library: Library
  readonly questions = new Map<string, Question>()
  /** By the text that each turns into, in lower case. */
  readonly standIns = new Map<string, Missing>()
  /** The machines that `createMachine` has returned, and where it was called. */
  readonly made = new Map<AnyStateMachine, Location>()
  /** Code cannot pause, so an `await` is answered in a later round, in which everything is worked out again. */
  round: { pending?: Promise<unknown> } = {}
  /** The stand-in that was last used as a number. A NaN cannot say where it came from, so this one is blamed. */
  lastNumber?: Missing
  readonly awaited = new Map<string, unknown>()
  /** The awaits that were given up, in this trial or in an earlier one. */
  readonly late: Set<string>
  readonly #answers: Answers
  #asked = 0

  constructor(library: Library, answers: Answers, late: Set<string>) {
    this.library = library
    this.#answers = answers
    this.late = late
  }

  beginRound(): void {
    this.round = {}
    this.made.clear()
  }

  ask(question: Question): boolean {
    const { missing, location, offset } = question
    if (++this.#asked > MOST_ASKED) throw new Error(`a loop depends on ${describe(missing)}`)
    const key = `${location?.file}:${offset}  ${missing.name}`
    this.questions.set(key, question)
    return this.#answers(key)
  }
}

export const describe = ({ name, cause }: Missing): string => `${name}, ${cause}`
