import { assign, emit, enqueueActions, fromCallback, sendParent, setup, type EventObject } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { Cue } from '#machines/core/game.ts'
import type { RecordsEvent, StoreCommand } from '#machines/core/ownRecords.ts'
import {
  PUZZLE_DELAYS,
  type MoveToAnswer,
  type PuzzleContext,
  type PuzzleEvent,
  type PuzzleTag,
} from '../puzzle/states.ts'
import { rulesFor } from '../rules/boards.ts'
import { sideToMove } from '../rules/types.ts'
import { findToday, isPublished, remainingPuzzle, resumeAttempt, withMoves } from './attempt.ts'
import type { Day, Moment } from './days.ts'
import type { Answer } from './proof/index.ts'
import type { Puzzle, Puzzles } from './puzzles/index.ts'
import { fieldName, findLatest, isSolve, listSolves, type Attempt, type Records } from './records.ts'

export interface DailyInput {
  puzzles: Puzzles
  now: Moment
  /** Without a day that has a puzzle, it opens today's. */
  day?: Day
}

export interface DailyContext extends PuzzleContext {
  puzzles: Puzzles
  now: Moment
  records: Records
  /** The puzzle on the screen. It joins the records at the player's first move or hint. */
  attempt: Attempt
}

export type DailyEvent =
  // From the player.
  | PuzzleEvent
  | { type: 'CHOOSE_DAY'; day: Day }
  | { type: 'SHOW_CALENDAR' | 'SHARE' | 'BACK' }
  // From the clock and from storage.
  | { type: 'TICK'; now: Moment }
  | RecordsEvent<Attempt>

export type StorageCommand = StoreCommand<Attempt>

const withReply = (trial: readonly number[], { reply }: Answer): readonly number[] =>
  reply === undefined ? trial : [...trial, reply]

/** The actors, guards and actions that the daily puzzle's chart names. */
export const dailySetup = setup({
  types: {
    context: {} as DailyContext,
    events: {} as DailyEvent,
    input: {} as DailyInput,
    tags: {} as PuzzleTag,
    emitted: {} as { type: 'cue'; cue: Cue },
  },
  actors: {
    /** Reports the time and the time zone whenever the minute changes. */
    clock: fromCallback<EventObject>(() => undefined),
    /** Reports the stored records and those that other tabs change, and stores new ones. */
    storage: fromCallback<StorageCommand>(() => undefined),
    /** Has the exact search judge a move, and find the longest defence or a refutation. */
    answerMove: toBeProvided<Answer, MoveToAnswer<Puzzle>>('answerMove'),
    /** Has the exact search list the moves that keep the win. */
    findRightMoves: toBeProvided<number[], Puzzle>('findRightMoves'),
  },
  delays: PUZZLE_DELAYS,
  guards: {
    /** The puzzle on the screen has been solved. */
    isSolved: ({ context }) => isSolve(context.attempt),
    /** The puzzle on the screen has no result to share. */
    isUnsolved: ({ context }) => !isSolve(context.attempt),
    /** The rules allow a move on this square. */
    isLegal: ({ context }, square: number) => {
      const { board, moves } = remainingPuzzle(context.puzzles, context.attempt)
      return rulesFor(board).after(moves).legal.includes(square)
    },
    /** A move on this square is allowed, and wins the game. */
    solvesPuzzle: ({ context }, square: number) => {
      const { board, moves } = remainingPuzzle(context.puzzles, context.attempt)
      const rules = rulesFor(board)
      if (!rules.after(moves).legal.includes(square)) return false
      return rules.after([...moves, square]).outcome?.winner === sideToMove(moves)
    },
    /** The win is still forced within the moves that are left. */
    isRight: (_, answer: Answer) => answer.keepsWin,
    /** The hint for this move has not been shown yet. */
    hasNoHint: ({ context }) => context.hint === null,
    /** The day has a puzzle, and is not in the future. */
    isPublished: ({ context }, day: Day) => isPublished(day, context.now),
    /** Midnight has passed, or the clock has been set to another day. */
    changesToday: ({ context }, now: Moment) => findToday(now) !== findToday(context.now),
    /** Another tab has played the puzzle that is on the screen. */
    changesThisDay: ({ context }, records: Records) =>
      Object.values(records).some(({ day }) => day === context.attempt.day),
  },
  actions: {
    /** Remembers the time. */
    setNow: assign((_, now: Moment) => ({ now })),
    /** Has the day noted in the address, unless it is today. */
    reportDay: sendParent(({ context: { attempt, now } }) => ({
      type: 'MOVED_TO',
      place: { day: attempt.day === findToday(now) ? undefined : attempt.day },
    })),
    /** Takes up records from storage. */
    addRecords: assign(({ context }, records: Records) => ({ records: { ...context.records, ...records } })),
    /** Puts a day’s puzzle on the screen, as the player left it. */
    openDay: assign(({ context }, day: Day) => ({
      attempt: resumeAttempt(context.puzzles, context.records, day, context.now),
      trial: [],
      hint: null,
    })),
    /** Puts the player’s move on the board while it is judged. */
    tryMove: assign((_, square: number) => ({ trial: [square] })),
    /** Adds the move and the computer’s defence to the attempt. */
    acceptMove: assign(({ context }, answer: Answer) => ({
      attempt: withMoves(context.puzzles, context.attempt, withReply(context.trial, answer)),
      trial: [],
      hint: null,
    })),
    /** Counts a miss, and remembers the reply that refutes it. */
    rejectMove: assign(({ context: { attempt, trial } }, answer: Answer) => ({
      attempt: { ...attempt, misses: attempt.misses + 1 },
      trial: withReply(trial, answer),
    })),
    /** Takes the move and any refutation off the board. */
    takeBack: assign({ trial: [] }),
    /** Shows the first of the winning moves, and counts a hint. */
    showHint: assign(({ context: { attempt } }, [square]: number[]) => ({
      attempt: { ...attempt, hints: attempt.hints + 1 },
      hint: square ?? null,
    })),
    /** Adds the winning move, which makes the attempt a solve. */
    finish: assign(({ context: { puzzles, attempt, records, now } }, square: number) => {
      const latest = findLatest(listSolves(records))
      const previous = latest && fieldName(latest)
      return { attempt: { ...withMoves(puzzles, attempt, [square]), solved: now, previous }, hint: null }
    }),
    /** Adds the attempt to the records, and has it stored. */
    storeAttempt: enqueueActions(({ context: { records, attempt }, enqueue }) => {
      enqueue.assign({ records: { ...records, [fieldName(attempt)]: attempt } })
      enqueue.sendTo('storage', {
        type: 'STORE',
        name: fieldName(attempt),
        record: attempt,
      } satisfies StorageCommand)
    }),
    /** Asks for a sound. */
    playCue: emit((_, cue: Cue) => ({ type: 'cue' as const, cue })),
  },
})
