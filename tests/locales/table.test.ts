import { expect, test } from 'vitest'
import {
  describeHeadline,
  describeSeat,
  describeSetup,
  tableName,
} from '#games/tic-tac-toe/text/describe/table.ts'
import { describeEnding, featuredMark } from '#games/tic-tac-toe/text/describe/game.ts'
import { DEFAULT_SETTINGS, MARKS, type Settings } from '#machines/tic-tac-toe/players.ts'
import { findNextLevel, newRound, type GameState } from '#machines/tic-tac-toe/round.ts'

const X_LINE = [0, 3, 1, 4, 2]

function gameWith(changes: Partial<Settings>, moves: number[] = []): GameState {
  const settings = { ...DEFAULT_SETTINGS, ...changes }
  return { settings, round: { ...newRound('test', settings), moves } }
}

test.each<[Partial<Settings>, string[]]>([
  [{}, ['Player 1', 'Player 2']],
  [{ symbol: 'O' }, ['Player 2', 'Player 1']],
  [{ names: [' ', 'Bo'] }, ['Player 1', 'Bo']],
  [{ opponent: 'easy' }, ['You', 'Pip']],
  [{ opponent: 'best', symbol: 'O', names: ['Ada', ''] }, ['Volt', 'Ada']],
])('with %j the seats are called %j', (changes, names) => {
  expect(MARKS.map((mark) => describeSeat(gameWith(changes).settings, mark).name)).toEqual(names)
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
  const game = gameWith(changes, moves)
  expect(describeHeadline(game, tableName(game.settings, featuredMark(game) ?? 'X'))).toBe(headline)
  expect(findNextLevel(game)).toBe(next)
})

test('the setup control names the board and the opponent', () => {
  expect(describeSetup(gameWith({ board: 'gomoku', opponent: 'best' }).settings)).toBe('Gomoku · vs Expert')
})

test('only misère says that the line lost', () => {
  expect(describeEnding(gameWith({ board: 'misere' }, X_LINE))).toMatch(/^X made three in a row and loses\./)
  expect(describeEnding(gameWith({}, X_LINE))).not.toContain('loses')
})
