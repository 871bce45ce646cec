import { findLessonForLoss } from '../learn/ideas.ts'
import type { Lesson } from '../learn/lessons.ts'
import { findNextLesson, type Progress } from '../learn/progress.ts'
import type { Round } from '../round.ts'
import { classic } from '../rules/boards.ts'

/** Something to do after a game. */
export type Offer = { kind: 'lesson'; lesson: Lesson } | { kind: 'puzzle' } | { kind: 'install' }

/** What the player has done already. */
export interface Standing {
  lessons: Progress
  hasSolvedToday: boolean
  canInstall: boolean
}

export interface Ending {
  round: Round
  /** How many rounds came before it in this visit. */
  roundsBegun: number
}

/** A loss on the classic board calls for its lesson. Otherwise the things that are left to do take turns, game by game. */
export function chooseOffer({ round, roundsBegun }: Ending, standing: Standing): Offer | null {
  const remedy = findLessonForLoss(round)
  if (remedy) return { kind: 'lesson', lesson: remedy }

  const offers: Offer[] = []
  const lesson = findNextLesson(standing.lessons)
  if (lesson && round.board === classic.id) offers.push({ kind: 'lesson', lesson })
  if (!standing.hasSolvedToday) offers.push({ kind: 'puzzle' })
  if (standing.canInstall) offers.push({ kind: 'install' })
  return offers[roundsBegun % offers.length] ?? null
}
