import { rulesOf } from './rules/boards.ts'

/** The boards that have a name, each explained in two lines. */
export const NAMED_BOARDS = [
  { id: 'classic', title: 'Classic', lines: ['Take turns on nine squares.', 'Three in a row wins.'] },
  {
    id: 'misere',
    title: 'Misère',
    lines: ['Classic, with the goal reversed.', 'Make three in a row and you lose.'],
  },
  {
    id: 'ultimate',
    title: 'Ultimate',
    lines: ['Win three small boards in a row.', 'Your square picks their next board.'],
  },
  { id: 'gomoku', title: 'Gomoku', lines: ['Play anywhere on 15 × 15.', 'Five or more in a row win.'] },
] as const

export function boardTitle(board: string): string {
  const { width, height, length } = rulesOf(board)
  return NAMED_BOARDS.find(({ id }) => id === board)?.title ?? `${width} × ${height}, ${length} in a row`
}
