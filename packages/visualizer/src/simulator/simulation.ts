import {
  createActor,
  transition,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
} from 'xstate'
import { listStates, type ChartState, type ChartTransition } from '../chart/model.ts'
import { activePaths, innermostPaths } from '../explain/states.ts'
import { createRecorder, type Recorder } from '../recorder/recorder.ts'
import type { Recording, SavedChart } from '../recorder/track.ts'
import { t } from '../text/simulator.ts'
import { listQuestions, readCondition, type Question } from './conditions.ts'
import { buildMachine, mayRaise } from './machine.ts'
import { listMoves, type Move } from './moves.ts'
import { nearestValue } from './nearest.ts'

/** The answers that the person has chosen, by the names of their questions. */
type Answers = ReadonlyMap<string, boolean>

/** All that is needed to play a simulation again. */
export interface Script {
  /** The states to start in, in place of the initial ones. */
  from?: readonly string[]
  firstAnswers: Answers
  steps: { type: string; answers: Answers }[]
}

/** A move, with what it would do. It has no snapshot if XState would throw an error. */
export interface Prospect extends Move {
  next?: AnyMachineSnapshot
  error?: unknown
  isTaken: boolean
  /** Whether one of its actions may raise an event that takes the real machine further. */
  mayGoOn?: boolean
  /** The names of the questions that decide it. */
  asks: Set<string>
}

const questionsOf = (chart: ChartState, isWanted: (transition: ChartTransition) => boolean): Question[] =>
  listStates(chart)
    .flatMap((state) =>
      state.transitions.filter(isWanted).flatMap((each) => readCondition(each, state) ?? []),
    )
    .flatMap(listQuestions)

const toEvent = (type: string): AnyEventObject =>
  type.startsWith('xstate.error.') ? { type, error: t('rejected') } : { type }

const isSame = (a: readonly string[], b: readonly string[]): boolean =>
  JSON.stringify(a) === JSON.stringify(b)

/** One person's way through one version of a chart. To go back, it plays its script again in a new actor. */
export class Simulation {
  readonly questions: Question[]
  readonly #machine: AnyStateMachine
  readonly #moves: Map<string, Move[]>
  /** The guards of `always` start out false, so that the machine waits to be looked at. The others start out true. */
  readonly #falseAtFirst: Set<string>
  /** The actors that have ended and the timers that have fired, in states that have not been entered since. */
  readonly #ended = new Set<string | undefined>()
  #ask: (name: string) => boolean = () => false
  #actor!: AnyActorRef
  #recorder!: Recorder
  script!: Script

  constructor(
    readonly source: SavedChart,
    public answers: Answers = new Map(),
  ) {
    const questions = questionsOf(source.chart, () => true)
    this.questions = questions.filter((one) => one === questions.find(({ name }) => name === one.name))
    const eventless = questionsOf(source.chart, ({ event }) => event === '')
    this.#falseAtFirst = new Set(eventless.map(({ name }) => name))
    this.#machine = buildMachine(source.chart, {
      answer: ({ name }) => this.#ask(name),
      onEntry: (state) => listMoves(state).forEach(({ ends }) => this.#ended.delete(ends)),
    })
    this.#moves = new Map(listStates(source.chart).map((state) => [state.path, listMoves(state)]))
    this.restart()
  }

  get snapshot(): AnyMachineSnapshot {
    return this.#actor.getSnapshot() as AnyMachineSnapshot
  }

  get tracks(): Recording['tracks'] {
    return this.#recorder.tracks
  }

  answerTo(name: string, answers = this.answers): boolean {
    return answers.get(name) ?? !this.#falseAtFirst.has(name)
  }

  choose(name: string, answer: boolean): void {
    this.answers = new Map(this.answers).set(name, answer)
  }

  send(type: string, answers = this.answers): void {
    this.#ask = (name) => this.answerTo(name, answers)
    this.script.steps.push({ type, answers })
    const ends = this.#offers().find((move) => move.type === type)?.ends
    if (ends !== undefined) this.#ended.add(ends)
    this.#actor.send(toEvent(type))
  }

  restart(): void {
    this.#play({ firstAnswers: this.answers, steps: [] })
  }

  /** Keeps only the first so many steps. */
  goBackTo(count: number): void {
    this.#play({ ...this.script, steps: this.script.steps.slice(0, count) })
  }

  /** Goes to where the simulation of an earlier version is: by the same steps if they still lead there, or else directly. */
  takeOver(earlier: Simulation): 'replayed' | 'restored' | 'moved' {
    const paths = activePaths(earlier.snapshot)
    this.#play(earlier.script)
    // A machine that could not start has no present state to keep.
    const hadStarted = earlier.snapshot.status !== 'error' || earlier.script.steps.length > 0
    if (!hadStarted || isSame(activePaths(this.snapshot), paths)) return 'replayed'
    this.#play({ from: paths, firstAnswers: this.answers, steps: [] })
    return isSame(activePaths(this.snapshot), paths) ? 'restored' : 'moved'
  }

  /** Names the innermost states of a snapshot that an earlier one lacks. A state whose name is shared goes by its path. */
  nameStates(snapshot = this.snapshot, earlier?: AnyMachineSnapshot): string {
    const [, ...states] = listStates(this.source.chart)
    const paths = innermostPaths(snapshot, earlier)
    return states
      .filter(({ path }) => paths.includes(path))
      .map(({ name, path }) =>
        states.some((other) => other.name === name && other.path !== path) ? path : name,
      )
      .join(', ')
  }

  /** What can be done now. The moves of the innermost states come first. */
  prospects(): Prospect[] {
    return this.snapshot.status === 'active' ? this.#offers().map((move) => this.#foresee(move)) : []
  }

  #offers(): Move[] {
    const paths = ['', ...activePaths(this.snapshot)].reverse()
    const moves = new Map<string, Move>()
    for (const move of paths.flatMap((path) => this.#moves.get(path) ?? []))
      if (!moves.has(move.type)) moves.set(move.type, move)
    return [...moves.values()].filter(({ ends }) => !this.#ended.has(ends))
  }

  #foresee(move: Move): Prospect {
    const [now, event, asks] = [this.snapshot, toEvent(move.type), new Set<string>()]
    this.#ask = (name) => (asks.add(name), this.answerTo(name))
    try {
      const [next, actions] = transition(this.#machine, now, event) as [
        AnyMachineSnapshot,
        { exec?: unknown }[],
      ]
      const mayGoOn = next.status === 'active' && actions.some(({ exec }) => exec === mayRaise)
      return { ...move, next, asks, mayGoOn, isTaken: next !== now || now.can(event) }
    } catch (error) {
      return { ...move, error, asks, isTaken: true }
    }
  }

  #play({ from, firstAnswers, steps }: Script): void {
    this.script = { from, firstAnswers, steps: [] }
    this.#ended.clear()
    this.#recorder = createRecorder()
    this.#ask = (name) => this.answerTo(name, firstAnswers)
    const snapshot =
      from &&
      (this.#machine.resolveState({ value: nearestValue(this.source.chart, from), context: {} }) as never)
    this.#actor = createActor(this.#machine, { snapshot, inspect: this.#recorder.inspect })
    // The panel reports a crash. With no observer, XState would throw it as well.
    this.#actor.subscribe({ error: () => undefined })
    this.#actor.start()
    for (const track of this.tracks) track.saved = this.source
    for (const { type, answers } of steps) if (this.snapshot.status === 'active') this.send(type, answers)
  }
}
