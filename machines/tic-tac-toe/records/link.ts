import { parseAddress } from '../screens/address.ts'
import { NAMED_BOARDS, rulesFor } from '../rules/boards.ts'
import { RecordError } from './errors.ts'
import { countSquares, readList } from './list.ts'
import { gomokuBoard, tidy, type Reader, type WrittenGame } from './written.ts'

const WORD = /[^\s"<>[\]]+/g
const LINK = /:\/\/|#\/|[a-z]{2}\.[a-z]{2,}\//i
/** PlayOK puts its code for the game before the moves, as in `g=gm+h8i9`. */
const GAME_CODE = /^[a-z]+\+/
const OWN_BOARD = new RegExp(`[?&]board=(${NAMED_BOARDS.join('|')}|\\d+x\\d+x\\d+)&`)
const SQUARES = /^(?:[a-z]\d\d?[^a-z\d]*)+$/i
/** An id in hexadecimal can look like squares, but a game seldom keeps to the first six columns. */
const ID = /^[a-f\d]+$/i

/** An address's `+` and `%2C` as the characters that they stand for. */
const decode = (part: string): string => new URLSearchParams(`part=${part}`).get('part') ?? ''

/** A link to a position or a review in this app, wherever it is hosted. */
function readOwnLink(link: string): WrittenGame | undefined {
  const query = /#\/\?(.*\w)/.exec(link)?.[1]
  const address = query && OWN_BOARD.test(link) ? parseAddress(`review&${query}`) : undefined
  if (address?.screen !== 'pastedReview') return undefined
  const { board, first, moves, resigned } = address.round
  const written = moves.map((square) => ({ text: rulesFor(board).names[square] ?? '' }))
  return { board, first, resigned, names: address.names, moves: written }
}

function readOtherLink(link: string): WrittenGame | undefined {
  const parts = link.split(/[/?#&=:]/).map((part) => decode(part.replace(GAME_CODE, '')))
  // A single square, such as the `v2` of `/v2/games/7`, is more often something else.
  const [moves] = parts
    .filter(
      (part) =>
        SQUARES.test(part) && ((countSquares(part) > 1 && !ID.test(part)) || link.endsWith(`#/${part}`)),
    )
    .sort((one, other) => other.length - one.length)
  if (moves === undefined) return undefined
  const size = /[?&](?:board_?)?size=(\d+)/i.exec(link)?.[1]
  return { ...readList(moves), board: size === undefined ? undefined : gomokuBoard(Number(size)) }
}

/** Reads the moves in a link. A link that holds none may only be the source of the moves that are written beside it. */
export const readLink: Reader = (text) => {
  const links = (tidy(text).match(WORD) ?? []).filter((word) => LINK.test(word))
  if (links.length === 0) return undefined
  const rest = text.replace(WORD, (word) => (LINK.test(word) ? '' : word))
  // A numbered list is the game itself, whatever its links look like.
  if (/\b1\.\s*[a-z]\d/i.test(rest)) return readList(rest)
  for (const link of links) {
    const game = readOwnLink(link) ?? readOtherLink(link)
    if (game) return game
  }
  if (countSquares(rest) === 0) throw new RecordError({ code: 'noMovesInLink' })
  return readList(rest)
}
