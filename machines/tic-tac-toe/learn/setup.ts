import { assign, emit, enqueueActions, fromCallback, fromPromise, sendParent, setup } from 'xstate'
import type { Cue } from '#machines/core/game.ts'
import type { RecordsEvent, StoreCommand } from '#machines/core/ownRecords.ts'
import { mix } from '#machines/core/random.ts'
import {
  PUZZLE_DELAYS,
  type MoveToAnswer,
  type PuzzleContext,
  type PuzzleEvent,
  type PuzzleTag,
} from '../puzzle/states.ts'
import { classic } from '../rules/boards.ts'
import { sideToMove, type Side } from '../rules/types.ts'
import {
  answerMove,
  listSuggestions,
  playOut,
  solvesExercise,
  type Answer,
  type Exercise,
} from './answers.ts'
import { drawClue } from './drawings.ts'
import { STEPS, type Lesson } from './lessons.ts'
import { choosePosition } from './positions.ts'
import { findFirstStep, findNextLesson, stepName, type Progress } from './progress.ts'
import { listScenes } from './scenes.ts'

export interface LearnInput {
  seed: number
  /** Without a lesson, it opens the first that is not learnt. */
  lesson?: Lesson
}

/** How far the player has come with one position. */
interface Attempt {
  learner: Side
  /** The position's own moves, then the right moves so far and the computer's replies. */
  moves: readonly number[]
  /** The wrong moves that have been tried since the last of those. */
  wrong: readonly number[]
  /** How many wrong moves and hints there have been in all. */
  helps: number
}

export interface LearnContext extends PuzzleContext {
  seed: number
  progress: Progress
  /** The lesson that the address named at the start, if any. */
  wanted: Lesson | undefined
  lesson: Lesson
  /** The scene of the teacher's examples that is on the board, from 0. */
  scene: number
  /** The step of the lesson, from 0. */
  step: number
  attempt: Attempt
}

export type LearnEvent =
  // From the player.
  | PuzzleEvent
  | { type: 'CHOOSE_LESSON'; lesson: Lesson }
  | { type: 'SHOW_ME' | 'SKIP' }
  // From storage.
  | RecordsEvent<true>

type Start = Omit<LearnContext, 'progress' | 'wanted' | 'scene'>

export const NO_ATTEMPT: Attempt = { learner: 0, moves: [], wrong: [], helps: 0 }

function startStep({ seed, attempt }: LearnContext, lesson: Lesson, step: number): Start {
  const moves = choosePosition(lesson, step, seed, attempt.moves)
  const fresh = { ...NO_ATTEMPT, learner: sideToMove(moves), moves }
  return { seed: mix(seed + 1), lesson, step, attempt: fresh, trial: [], hint: null }
}

const withMoves = (attempt: Attempt, squares: readonly number[]): Attempt => ({
  ...attempt,
  moves: [...attempt.moves, ...squares],
  wrong: [],
})

const playOutTrial = ({ attempt, trial: [wrong] }: LearnContext): number[] =>
  wrong === undefined ? [] : playOut(attempt.moves, wrong)

/** Only a position that is solved with no wrong move and no hint passes its step. */
export const isUnaided = ({ attempt }: LearnContext): boolean => attempt.helps === 0

/** The sound of the last of these moves. */
const findMoveCue = (moves: readonly number[], learner: Side): Cue =>
  sideToMove(moves) === learner ? 'cool' : 'warm'

/** The actors, guards, actions and delays that Learn's chart names. */
export const learnSetup = setup({
  types: {
    context: {} as LearnContext,
    events: {} as LearnEvent,
    input: {} as LearnInput,
    tags: {} as PuzzleTag,
    emitted: {} as { type: 'cue'; cue: Cue },
  },
  actors: {
    /** Reports the steps that have been passed, here or in other tabs, and stores new ones. */
    storage: fromCallback<StoreCommand<true>>(() => undefined),
    /** Has the solved game judge a move, and find the reply. */
    answerMove: fromPromise<Answer, MoveToAnswer<Exercise>>(({ input }) =>
      Promise.resolve(answerMove(input)),
    ),
    /** Has the solved game list the best moves, the simplest first. */
    findRightMoves: fromPromise<number[], Exercise>(({ input }) =>
      Promise.resolve(listSuggestions(input.moves)),
    ),
  },
  delays: { ...PUZZLE_DELAYS, replyPause: 700, sceneTime: 1400, moveTime: 1200, lookTime: 2200 },
  guards: {
    /** The teacher has more to show. */
    hasNextScene: ({ context }) => context.scene + 1 < listScenes(context.lesson).length,
    /** The square is free. */
    isLegal: ({ context }, square: number) => classic.after(context.attempt.moves).legal.includes(square),
    /** A move on this square is right, and is the last that the position asks for. */
    solvesPuzzle: ({ context }, square: number) =>
      solvesExercise(context.lesson, context.attempt.moves, square),
    /** The move keeps the best result that can be forced. */
    isRight: (_, answer: Answer) => answer.isRight,
    /** The computer’s reply has filled the board. */
    isTied: ({ context }) => classic.after(context.attempt.moves).outcome !== null,
    /** The hint for this move has not been shown yet. */
    hasNoHint: ({ context }) => context.hint === null,
    /** All that follows from the wrong move is on the board. */
    isPlayedOut: ({ context }) => context.trial.length === playOutTrial(context).length,
    /** There is no hint yet, and the drawn clue has not helped or there is none to draw. */
    isStuck: ({ context: { attempt, hint } }) =>
      hint === null && (attempt.wrong.length > 1 || drawClue(attempt.moves).lines.length === 0),
    /** The position took a wrong move or a hint. */
    neededHelp: ({ context }) => !isUnaided(context),
    /** The lesson has another step. */
    hasNextStep: ({ context }) => context.step + 1 < STEPS[context.lesson],
  },
  actions: {
    /** Takes up passed steps from storage. */
    addProgress: assign(({ context }, steps: Progress) => ({ progress: { ...context.progress, ...steps } })),
    /** Sets out the first step of a lesson that is not passed. With no lesson, it is the next on the path. */
    openLesson: assign(({ context }, chosen: Lesson | undefined) => {
      const lesson = chosen ?? findNextLesson(context.progress) ?? 'volt'
      return startStep(context, lesson, findFirstStep(context.progress, lesson))
    }),
    /** Has the lesson noted in the address. */
    reportLesson: sendParent(({ context: { lesson } }) => ({ type: 'MOVED_TO', place: { lesson } })),
    /** Goes back to the teacher’s first scene. */
    rewind: assign({ scene: 0 }),
    /** Shows the teacher’s next scene, with the sound of any move in it. */
    showNextScene: enqueueActions(({ context: { lesson, scene }, enqueue }) => {
      const [now, next] = listScenes(lesson).slice(scene)
      enqueue.assign({ scene: scene + 1 })
      if (now && next?.moves.length === now.moves.length + 1)
        enqueue.emit({ type: 'cue', cue: findMoveCue(next.moves, next.learner) })
    }),
    /** Sets out another position for the same step. */
    repeatStep: assign(({ context }) => startStep(context, context.lesson, context.step)),
    /** Sets out a position for the next step. */
    advanceStep: assign(({ context }) => startStep(context, context.lesson, context.step + 1)),
    /** Puts the player’s move on the board while it is judged. */
    tryMove: assign((_, square: number) => ({ trial: [square] })),
    /** Adds the move and the computer’s reply to the attempt. */
    acceptMove: assign(({ context: { attempt, trial } }, { reply }: Answer) => ({
      attempt: withMoves(attempt, [...trial, reply]),
      trial: [],
      hint: null,
    })),
    /** Remembers the wrong move, and the reply that refutes it. */
    rejectMove: assign(({ context: { attempt, trial } }, { reply }: Answer) => ({
      attempt: { ...attempt, wrong: [...attempt.wrong, ...trial], helps: attempt.helps + 1 },
      trial: [...trial, reply],
    })),
    /** Plays the next of the moves that follow from the wrong one, with its sound. */
    playOn: enqueueActions(({ context, enqueue }) => {
      const trial = playOutTrial(context).slice(0, context.trial.length + 1)
      const { moves, learner } = context.attempt
      enqueue.assign({ trial })
      enqueue.emit({ type: 'cue', cue: findMoveCue([...moves, ...trial], learner) })
    }),
    /** Takes the move and any refutation off the board. */
    takeBack: assign({ trial: [] }),
    /** Has the teacher point at the first of the best moves. */
    showHint: assign(({ context: { attempt } }, [square]: number[]) => ({
      attempt: { ...attempt, helps: attempt.helps + 1 },
      hint: square ?? null,
    })),
    /** Adds the last move to the attempt. */
    finish: assign(({ context }, square: number) => ({
      attempt: withMoves(context.attempt, [square]),
      hint: null,
    })),
    /** Passes the step and has that stored, unless the player needed help. */
    passStep: enqueueActions(({ context, enqueue }) => {
      if (!isUnaided(context)) return
      const name = stepName(context.lesson, context.step)
      enqueue.assign({ progress: { ...context.progress, [name]: true } })
      enqueue.sendTo('storage', { type: 'STORE', name, record: true } satisfies StoreCommand<true>)
    }),
    /** Asks for a sound. */
    playCue: emit((_, cue: Cue) => ({ type: 'cue' as const, cue })),
  },
})
