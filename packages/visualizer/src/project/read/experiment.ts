// A condition that depends on a stand-in matters only if it changes the chart. So the code is run again with the other
// answer, and the charts are compared.
import type { AnyStateMachine } from 'xstate'
import { listStates, readChart } from '../../chart/model.ts'
import type { Library } from '../code/library.ts'
import { shapeOf, waysOf } from '../shape.ts'
import { Trial, type Answers, type Question } from '../run/trial.ts'
import { repairs } from '../run/xstate.ts'

/** A machine, and the names by which it was reached. */
export type Reached = [machine: AnyStateMachine, names: string[]]

export type Run = (trial: Trial) => Reached[]

export interface Outcome {
  trial: Trial
  reached: Reached[]
  error?: unknown
}

/** A question whose other answer changes the state with this path. */
export interface Doubt extends Question {
  state: string
  /** Whether it changes an initial state or a target anywhere, and not only a label. */
  changesWays: boolean
}

/** Beyond this many, questions are only turned round all at once. */
const MOST_QUESTIONS = 50
const MOST_AWAITS = 100

/** Runs some code as often as it takes to learn which machines it gives, and what about them is in doubt. */
export class Experiment {
  readonly #library: Library
  readonly #run: Run
  readonly #late = new Set<string>()

  constructor(library: Library, run: Run) {
    this.#library = library
    this.#run = run
  }

  /** A stand-in counts as absent, unless the code fails without it. */
  async perform(): Promise<Outcome & { doubts: Doubt[][] }> {
    const absent = await this.#try(() => false)
    const isStuck = absent.reached.length === 0 && absent.trial.questions.size > 0
    const present = isStuck ? await this.#try(() => true) : undefined
    const outcome = present?.reached.length ? present : absent
    return { ...outcome, doubts: await this.#findDoubts(outcome, outcome === present) }
  }

  async #try(answers: Answers): Promise<Outcome> {
    const trial = new Trial(this.#library, answers, this.#late)
    for (let round = 0; ; round++) {
      const outcome: Outcome = { trial, reached: [] }
      trial.beginRound()
      try {
        outcome.reached = this.#run(trial)
        for (const [machine] of outcome.reached) readChart(machine)
      } catch (error) {
        Object.assign(outcome, { reached: [], error })
      }
      if (!trial.round.pending || round === MOST_AWAITS) return outcome
      await trial.round.pending
    }
  }

  /** Gives a list for each machine. */
  async #findDoubts({ trial: { questions }, reached }: Outcome, usual: boolean): Promise<Doubt[][]> {
    const doubts = reached.map((): Doubt[] => [])
    const compare = async (question: Question, isTurned: Answers, onlyIfSure = false): Promise<Trial> => {
      const other = await this.#try((key) => isTurned(key) !== usual)
      for (const [index, [machine]] of reached.entries()) {
        const turned = other.reached[index]?.[0]
        const [shown, way] = this.#library.untimed(() =>
          [shapeOf, waysOf].map((spell) => findDifference(machine, turned, spell)),
        )
        const gap = findNewGap(machine, turned)
        const state = shown ?? gap
        const isKnown = doubts[index]?.some(({ isDefault }) => !isDefault)
        if (state !== undefined && !(onlyIfSure && isKnown))
          doubts[index]?.push({ ...question, state, changesWays: (way ?? gap) !== undefined })
      }
      return other.trial
    }
    if (reached.length === 0) return doubts
    const asked = [...questions]
    for (const [key, question] of asked.slice(0, MOST_QUESTIONS)) {
      const next = await compare(question, (each) => each === key)
      // In `a && b`, the second question is only asked once the first is turned.
      const isNew = (each: string): boolean => !questions.has(each) && !next.questions.get(each)?.isDefault
      if ([...next.questions.keys()].some(isNew))
        await compare(question, (each) => each === key || isNew(each))
    }
    const last = asked.findLast(([, { isDefault }]) => !isDefault)
    if (last && asked.length > 1) await compare(last[1], (each) => !questions.get(each)?.isDefault, true)
    return doubts
  }
}

/**
 * The path of a state in which only the other machine has a stand-in for states, events or targets. Such a stand-in is left
 * out, so with `on: { ...(extra ?? {}) }` both charts look the same.
 */
function findNewGap(machine: AnyStateMachine, other: AnyStateMachine | undefined): string | undefined {
  const [known = [], found = []] = [machine, other].map((each) => each && repairs.get(each.config)?.gaps)
  return found.length > known.length ? (found.find((path) => !known.includes(path)) ?? found[0]) : undefined
}

/** The path of the first state that differs between two machines. */
function findDifference(
  machine: AnyStateMachine,
  other: AnyStateMachine | undefined,
  spell: typeof shapeOf,
): string | undefined {
  if (!other) return undefined
  const summarize = (each: AnyStateMachine): [path: string, summary: string][] =>
    listStates(readChart(each)).map((state) => [state.path, spell(state)])
  const others = new Map(summarize(other))
  return summarize(machine).find(([path, summary]) => others.get(path) !== summary)?.[0]
}
