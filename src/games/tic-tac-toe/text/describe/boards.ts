import { LARGEST, NAMED_BOARDS, SMALLEST } from '#machines/tic-tac-toe/rules/boards.ts'
import { t } from '../dialogs.ts'

/** How a board is played and won. Every board without a name of its own is described as a custom one. */
export function describeBoard(board: string): string {
  const kind = NAMED_BOARDS.find((id) => id === board) ?? 'custom'
  return t(`boards.${kind}.rules`, { smallest: SMALLEST, largest: LARGEST })
}
