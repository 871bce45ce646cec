import { MoveLinkError } from '#machines/tic-tac-toe/match/link/format.ts'
import { TicTacToeError } from '#machines/tic-tac-toe/rules/errors.ts'
import { t as link } from '../friend-link.ts'
import { t } from '../table.ts'

/** Words what is wrong with a board, a list of moves or a link. */
export function describeError(error: unknown): string | undefined {
  if (error instanceof MoveLinkError) return link(`fault.${error.fault.code}`)
  return error instanceof TicTacToeError ? t(`fault.${error.fault.code}`, error.fault) : undefined
}
