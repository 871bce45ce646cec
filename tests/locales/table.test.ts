import { expect, test } from 'vitest'
import {
  describeHeadline,
  describeSeat,
  describeSetup,
  tableName,
} from '#games/tic-tac-toe/text/describe/table.ts'
import { describeCause, describeLastMove, featuredMark } from '#games/tic-tac-toe/text/describe/game.ts'
import { seatPlayers } from '#machines/tic-tac-toe/match/here/people.ts'
import { linkPlayers, startLinkMatch, toLinkRound } from '#machines/tic-tac-toe/match/link/game.ts'
import { dealRound, DEFAULT_SETTINGS, type Settings } from '#machines/tic-tac-toe/match/settings.ts'
import { MARKS, NO_SCORE, type Players } from '#machines/tic-tac-toe/players.ts'
import { findNextLevel, type Round } from '#machines/tic-tac-toe/round.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'

const X_LINE = [0, 3, 1, 4, 2]

function gameWith(changes: Partial<Settings>, moves: number[] = []): { round: Round; players: Players } {
  const settings = { ...DEFAULT_SETTINGS, ...changes }
  return { round: { ...dealRound('test', settings), moves }, players: seatPlayers(settings) }
}

test.each<[Partial<Settings>, string[]]>([
  [{}, ['Player 1', 'Player 2']],
  [{ symbol: 'O' }, ['Player 2', 'Player 1']],
  [{ names: [' ', 'Bo'] }, ['Player 1', 'Bo']],
  [{ opponent: 'easy' }, ['You', 'Pip']],
  [{ opponent: 'best', symbol: 'O', names: ['Ada', ''] }, ['Volt', 'Ada']],
])('with %j the seats are called %j', (changes, names) => {
  expect(MARKS.map((mark) => describeSeat(gameWith(changes).players, mark, 'classic').name)).toEqual(names)
})

test.each<[Partial<Settings>, number[], string, string | undefined]>([
  [{}, X_LINE, 'X wins!', undefined],
  [{ opponent: 'easy' }, [], 'Your turn', undefined],
  [{ opponent: 'easy' }, [0], 'Pip’s turn', undefined],
  [{ opponent: 'easy' }, X_LINE, 'You win!', 'medium'],
  [{ opponent: 'best' }, X_LINE, 'You win!', undefined],
  [{ opponent: 'easy', symbol: 'O' }, X_LINE, 'Pip wins!', undefined],
  [{ opponent: 'hard', symbol: 'O', board: 'misere' }, X_LINE, 'You win!', 'best'],
])('with %j after %j the headline is "%s" and the next level %s', (changes, moves, headline, next) => {
  const { round, players } = gameWith(changes, moves)
  expect(describeHeadline(round, tableName(players, featuredMark(round) ?? 'X', round.board))).toBe(headline)
  expect(findNextLevel(round)).toBe(next)
})

test('the setup control names the board and the opponent', () => {
  const { round, players } = gameWith({ board: 'gomoku', opponent: 'best' })
  expect(describeSetup(round, { kind: 'here', players, score: NO_SCORE })).toBe('Gomoku · vs Expert')
})

test('the setup control says whose match is open', () => {
  const match = { ...startLinkMatch('classic', 'X', 'salt'), friendName: 'Sam' }
  const players = linkPlayers(match, 'Ada')
  expect(describeSetup(toLinkRound(match), { kind: 'link', players, score: NO_SCORE })).toMatch(
    /^Classic · .*link.* Sam$/i,
  )
})

test('only misère says that the line lost', () => {
  expect(describeCause(gameWith({ board: 'misere' }, X_LINE).round)).toBe('X made three in a row and loses.')
  expect(describeCause(gameWith({}, X_LINE).round)).toBe('')
})

test('a board with stones has Black and White, and a column L', () => {
  const { round, players } = gameWith({ board: 'gomoku' }, [rulesFor('gomoku').names.indexOf('l1')])
  expect(describeLastMove(round, players)).toBe('Black played L1.')
  expect(describeHeadline(round, tableName(players, 'O', round.board))).toBe('White’s turn')
  expect(tableName(players, 'O', '8x8x4')).toBe('O')
})
