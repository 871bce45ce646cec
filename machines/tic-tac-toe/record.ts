import { FaultError } from '#machines/core/errors.ts'
import { formatMoves } from './notation.ts'
import { importNames, type Names } from './players.ts'
import { RecordError } from './records/errors.ts'
import { readLink } from './records/link.ts'
import { readList } from './records/list.ts'
import { readPsq } from './records/psq.ts'
import { isLettered, replay } from './records/replay.ts'
import { readSgf } from './records/sgf.ts'
import { tidy, type WrittenGame } from './records/written.ts'
import { readYixin } from './records/yixin.ts'
import { isUnderWay, type Round } from './round.ts'
import { NAMED_BOARDS, rulesFor, sizeToBoard } from './rules/boards.ts'

// A record is a game as people pass it around, and records/ has a reader for each form. Links and saves keep to the
// stricter form in notation.ts.

export const SEPARATORS = { commas: ',', spaces: ' ', nothing: '' }

const LIMIT_MEGABYTES = 1
/** Free text is much slower to read than SGF, and it is read again at every keystroke. */
const LIST_LIMIT = 50_000

/** Throws if a file has more bytes, or a text more characters, than are read. */
export function checkRecordSize(size: number): void {
  if (size > LIMIT_MEGABYTES * 1_000_000)
    throw new RecordError({ code: 'tooLarge', megabytes: LIMIT_MEGABYTES })
}

/** A game that O began starts with `O:`. Any other is only its moves, which other programs can read. */
export function formatRecord(
  { board, moves, first }: Pick<Round, 'board' | 'moves' | 'first'>,
  separator: keyof typeof SEPARATORS,
): string {
  const text = formatMoves(rulesFor(board), moves).replaceAll(',', SEPARATORS[separator])
  return first === 'O' ? `O: ${text}` : text
}

/** The board that a typed size names, such as `08 × 8 x 4`. What is not a size is left for `rulesFor` to refuse. */
export function readSize(text: string): string {
  const typed = tidy(text).toLowerCase()
  const size = typed.split(/[x×]/)
  return size.every((part) => Number(part) > 0) ? sizeToBoard(size) : typed
}

function readFreeText(text: string): WrittenGame {
  if (text.length > LIST_LIMIT) throw new RecordError({ code: 'longList', limit: LIST_LIMIT })
  if (tidy(text) === '') throw new RecordError({ code: 'empty' })
  return readLink(text) ?? readList(text)
}

/** The form is told from the text, and never from a file's name. */
function parseRecord(text: string): WrittenGame {
  checkRecordSize(text.length)
  const game = readSgf(text) ?? readPsq(text) ?? readYixin(text) ?? readFreeText(text.trim())
  if (game.moves.length === 0) throw new RecordError({ code: 'noMoves' })
  return game
}

function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read()
  } catch (error) {
    if (error instanceof FaultError) return undefined
    throw error
  }
}

/**
 * The board to offer for a record: its own, if it has one, and otherwise the one in view. Only a Gomoku move changes
 * that. Digits never do, because they may be the start of a numbered list.
 */
export function suggestBoard(text: string, inView: string): { board: string; isOwn: boolean } {
  const game = unlessRefused(() => parseRecord(text))
  if (game?.board) return { board: game.board, isOwn: true }
  const hasLetters = game?.moves.some((move) => move.point ?? /^[a-z]\d/i.test(move.text))
  return { board: hasLetters && !isLettered(rulesFor(inView)) ? 'gomoku' : inView, isOwn: false }
}

/** The first named board on which every move of a record is legal, unless the record has a board of its own. */
export function findFittingBoard(text: string): string | undefined {
  const game = unlessRefused(() => parseRecord(text))
  if (!game || game.board) return undefined
  return NAMED_BOARDS.find((board) => unlessRefused(() => replay(game, rulesFor(board))))
}

/** The game in a record. `board` is for one that has none of its own. Throws a `RecordError` or a `TicTacToeError`. */
export function readRecord(text: string, board: string): { round: Round; names?: Names } {
  const game = parseRecord(text)
  return { round: replay(game, rulesFor(game.board ?? board)), names: importNames(game.names) }
}

/** A copy of the game in progress is that game, whoever it says began, so the rules on assistance and live games apply. */
export const isCopyOf = (pasted: Round, present: Round): boolean =>
  isUnderWay(present) && pasted.board === present.board && pasted.moves.join() === present.moves.join()
