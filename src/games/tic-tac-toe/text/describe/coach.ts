import type { Comment } from '#machines/tic-tac-toe/coach/review.ts'
import type { Candidate } from '#machines/tic-tac-toe/opponent/analysis.ts'
import type { Mark, Players } from '#machines/tic-tac-toe/players.ts'
import { findWinner, isOver, type Round } from '#machines/tic-tac-toe/round.ts'
import type { Layout } from '#machines/tic-tac-toe/rules/types.ts'
import { t } from '../coach.ts'
import { isOwnWin, seatName } from './table.ts'
import { placeName, playerName } from './game.ts'
import { describeEnding, describeReason } from './hints.ts'

/** `name` is that of the player who made the move. */
export function describeComment(layout: Layout, comment: Comment, name: string): string {
  switch (comment.code) {
    case 'chances':
      return t('comment.chances', { ...comment, name })
    case 'sound':
      return describeReason(comment.reason)
    case 'likelyMistake':
    case 'probablyLost': {
      const better = layout.id === 'ultimate' ? t('comment.star') : placeName(layout, comment.better)
      return t(`comment.${comment.code}`, { ...comment, better, name })
    }
    default:
      return t(`comment.${comment.code}`, {
        reason: describeReason(comment.reason),
        better: placeName(layout, comment.better),
        betterReason: describeReason(comment.betterReason),
      })
  }
}

/** A square in a list of moves. Ultimate's go by their two digits, as their names in words are long. */
export const shortName = (layout: Layout, square: number): string =>
  layout.id === 'ultimate' ? (layout.names[square] ?? '') : placeName(layout, square)

/** The letter that stands for one of the best moves, counted from 0, in the list and on the board. */
export const candidateLetter = (rank: number): string => t('best.letters').charAt(rank)

export const describeProspects = ({ chance, ending }: Candidate): string =>
  ending ? describeEnding(ending) : t('best.chance', { chance })

function describeWin(round: Round, players: Players, winner: Mark): string {
  const name = seatName(players, winner, round.board)
  if (isOwnWin(round)) return t('review.youWon')
  return t(round.resigned ? 'review.wonByResignation' : 'review.won', { name })
}

export function describeResult(round: Round, players: Players): string {
  if (!isOver(round)) return t('review.unfinished')
  const winner = findWinner(round)
  return winner ? describeWin(round, players, winner) : t('review.tied')
}

/** What is said of a position that was reached by exploring. */
export function describeVariation(round: Round, players: Players): string {
  if (!isOver(round)) return t('review.exploring')
  const winner = findWinner(round)
  return winner
    ? t('review.lineWon', { name: playerName(players, winner, round.board) })
    : t('review.lineTied')
}
