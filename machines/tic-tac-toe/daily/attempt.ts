import { formatMoves, parseMoves } from '../notation.ts'
import type { Level } from '../players.ts'
import { rulesFor } from '../rules/boards.ts'
import { daysBetween, localDay, weekday, type Day, type Moment } from './days.ts'
import { FIRST_DAY, puzzleFor, type Puzzle, type Puzzles } from './puzzles/index.ts'
import { findAttempt, isSolve, listSolves, type Attempt, type Records, type Solve } from './records.ts'
import { countsForStreak } from './streak.ts'

/** The day whose puzzle is the newest. A clock from before the first puzzle gets that one. */
export const findToday = (now: Moment): Day => (localDay(now) < FIRST_DAY ? FIRST_DAY : localDay(now))

export const isPublished = (day: Day, now: Moment): boolean => day >= FIRST_DAY && day <= findToday(now)

/** The first puzzle is number 1. */
export const puzzleNumber = (day: Day): number => daysBetween(FIRST_DAY, day) + 1

const DEFENDERS: readonly Level[] = ['easy', 'easy', 'medium', 'medium', 'hard', 'hard', 'best']

/** Whose character defends on a day. It stands for the puzzle's difficulty, as all of them defend perfectly. */
export const findDefender = (day: Day): Level => DEFENDERS[weekday(day)] ?? 'best'

/** What is left of the puzzle after an attempt's moves. Throws if they break the rules. */
export function remainingPuzzle(puzzles: Puzzles, { day, moves: text }: Attempt): Puzzle {
  const { board, moves: start, winIn } = puzzleFor(puzzles, day)
  const moves = parseMoves(rulesFor(board), text, start)
  return { board, moves, winIn: winIn - Math.ceil((moves.length - start.length) / 2) }
}

export function withMoves(puzzles: Puzzles, attempt: Attempt, squares: readonly number[]): Attempt {
  const added = formatMoves(rulesFor(puzzleFor(puzzles, attempt.day).board), squares)
  return { ...attempt, moves: attempt.moves ? `${attempt.moves},${added}` : added }
}

/** Whether stored moves can be replayed, and leave an unsolved puzzle with a move for the player to make. */
function fitsPuzzle(puzzles: Puzzles, attempt: Attempt): boolean {
  try {
    const { board, moves, winIn } = remainingPuzzle(puzzles, attempt)
    const isPlayersTurn = (moves.length - puzzleFor(puzzles, attempt.day).moves.length) % 2 === 0
    return isSolve(attempt) || (isPlayersTurn && winIn > 0 && !rulesFor(board).after(moves).outcome)
  } catch {
    return false
  }
}

/**
 * The solve that stands for a day: the first that counts for the streak, or else the first. A late solve of today's
 * puzzle was made while the clock was ahead. It is passed over, so that the day can still be earned.
 */
export function findSolve(solves: readonly Solve[], day: Day, now: Moment): Solve | undefined {
  const own = solves.filter((solve) => solve.day === day)
  return own.find(countsForStreak) ?? (day === findToday(now) ? undefined : own[0])
}

/** Where the player left a day's puzzle, or its start. */
export function resumeAttempt(puzzles: Puzzles, records: Records, day: Day, now: Moment): Attempt {
  const kept = findSolve(listSolves(records), day, now) ?? findAttempt(records, day)
  if (!kept) return { day, begun: now, moves: '', misses: 0, hints: 0 }
  // A puzzle that was first opened under a wrong clock is begun afresh on its own day.
  const begun = !isSolve(kept) && localDay(now) === day && localDay(kept.begun) !== day ? now : kept.begun
  return { ...kept, begun, moves: fitsPuzzle(puzzles, kept) ? kept.moves : '' }
}
