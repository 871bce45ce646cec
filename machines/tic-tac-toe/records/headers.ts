import type { Names } from '../players.ts'
import { gomokuBoard } from './written.ts'

/** A line such as `[Black "Ada"]`, as in chess's PGN and on PlayOK. */
const TAG = /\[(\w+)\s+"([^"\\\r\n]*(?:\\.[^"\\\r\n]*)*)"\]/g
/** `Black: Ada`, on a line of its own or beside the other player. In `Black: h8`, the colour belongs to a move. */
const PLAYER = /\b(black|white)[ \t]*[:=](?![ \t]*[a-z]\d\d?\b)(.*?)(?=[ \t,;](?:black|white)[ \t]*[:=]|$)/gim
const PLAYER_LINE = /^[ \t]*(?:black|white)[ \t]*[:=].*/gim
const SIZE_LINE = /^[ \t]*(?:board ?)?size[ \t]*(?:[:=]|(?=\d))(.*)/gim
/** A size in a title, such as `15x15`. No board has a column x. */
const SQUARE_SIZE = /\b([5-9]|\d\d) ?[x×] ?\1\b/i
/** RenjuNet's database has a game's moves in this element, and other squares in the attributes around it. */
const MOVE_ELEMENT = /<moves?>([^<]*)</gi
const MARKUP = /<\/?[a-z]{2,}>|\[\/[a-z]+\]/gi

interface Unwrapped {
  /** The text that holds the first game's moves. */
  body: string
  names: Names
  board?: string
}

function removeMarkup(text: string): string {
  const [firstGame = ''] = text.split('</game>', 1)
  const elements = [...firstGame.matchAll(MOVE_ELEMENT)].map(([, moves]) => moves)
  return elements.length > 0 ? elements.join(' ') : text.replace(MARKUP, ' ')
}

/** Takes the headers and the markup off a list of moves. */
export function readHeaders(text: string): Unwrapped {
  // A second game begins with tags again, after the first game's moves.
  const movesStart = text.search(/^1\./m)
  const nextGame = movesStart < 0 ? -1 : text.slice(movesStart).search(TAG)
  const game = nextGame < 0 ? text : text.slice(0, movesStart + nextGame)

  const headers = new Map<string, string>()
  const note = (name: string, value: string): string => {
    headers.set(name.toLowerCase().replace(/^board ?/, ''), value.trim())
    return ''
  }
  const body = game
    .replace(TAG, (_, name: string, value: string) => note(name, value.replace(/\\(.)/g, '$1')))
    .replace(PLAYER_LINE, (line) =>
      line.replace(PLAYER, (_, name: string, value: string) => note(name, value.replace(/[,;]$/, ''))),
    )
    .replace(SIZE_LINE, (_, value: string) => note('size', value))
    .replace(SQUARE_SIZE, (size) => (headers.has('size') ? '' : note('size', size)))

  // PlayOK's game type is a number for the game, and then the size.
  const size = headers.get('size') ?? headers.get('gametype')?.split(',')[1] ?? ''
  const [, width, height = width] = /^(\d+)(?:\s*[x×]\s*(\d+))?/i.exec(size) ?? []
  return {
    body: removeMarkup(body),
    names: { X: headers.get('black') ?? '', O: headers.get('white') ?? '' },
    board: width === undefined ? undefined : gomokuBoard(Number(width), Number(height)),
  }
}
