import { quote } from '../notation.ts'
import { MARKS, otherMark, type Mark, type Names } from '../players.ts'
import { findWinner, isOver, markForSide, type Round } from '../round.ts'
import { LARGEST, rulesFor } from '../rules/boards.ts'
import type { Rules } from '../rules/types.ts'
import { RecordError } from './errors.ts'
import { readMainLine, writeProperty, type Property } from './sgfSyntax.ts'
import { GOMOKU_LINE, gomokuBoard, type Point, type Reader, type WrittenMove } from './written.ts'

// A point is two letters, the column and then the row, from `aa` at the top left. No letter is skipped.

const COLOURS = { X: 'B', O: 'W' }
const GAMES = { go: '1', gomoku: '4' }
/** Several Renju programs give the number of Go or of Nine Men's Morris, but they keep to 15 x 15. */
const BORROWED_GAMES = [GAMES.go, '5']
/** SGF has no number for the other boards, so their rules are named with this prefix. */
const OWN_RULES = 'Crosshatch '
const LETTER_A = 97

type Lookup = (name: string) => string | undefined

const findMark = (colour = ''): Mark | undefined => MARKS.find((mark) => COLOURS[mark] === colour)

function readPoint(value: string): Point | undefined {
  const letters = value.toLowerCase()
  if (!/^[a-z]{2}$/.test(letters)) return undefined
  return { column: letters.charCodeAt(0) - LETTER_A, row: letters.charCodeAt(1) - LETTER_A }
}

function readMove({ name, value }: Property): WrittenMove {
  const [mark, written] = [findMark(name), value.trim()]
  const text = `${name}[${written}]`
  if (/^(tt|pass)?$/i.test(written)) return { text, mark, isPass: true }
  const point = readPoint(written)
  return point ? { text, mark, point } : { text: written, mark }
}

/** The stones of one `AB` or `AW`, which is a point or a rectangle such as `aa:cb`. */
function readStones({ name, value }: Property): WrittenMove[] {
  const text = `${name}[${value}]`
  const corners = value.trim().split(':').map(readPoint)
  const [from, to] = [corners[0], corners.at(-1)]
  if (!from || !to || to.column < from.column || to.row < from.row)
    throw new RecordError({ code: 'unreadable', text: quote(text) })
  const stones: WrittenMove[] = []
  for (let row = from.row; row <= to.row; row++)
    for (let column = from.column; column <= to.column; column++)
      stones.push({ text, mark: findMark(name.slice(1)), point: { column, row } })
  return stones
}

/** Set-up stones as moves in turn. `next` is the mark that is to play after them, if the record says. */
function playInTurn(stones: WrittenMove[], next: Mark | undefined): WrittenMove[] {
  const stonesOf = (mark: Mark): WrittenMove[] => stones.filter((stone) => stone.mark === mark)
  const lead = stonesOf('X').length - stonesOf('O').length
  const leader = lead > 0 ? 'X' : 'O'
  if (Math.abs(lead) > 1 || (lead !== 0 && next === leader)) throw new RecordError({ code: 'setUp' })
  const first = lead === 0 ? (next ?? 'X') : leader
  const replies = stonesOf(otherMark(first))
  return stonesOf(first).flatMap((stone, turn) => [stone, ...replies.slice(turn, turn + 1)])
}

function readMoves(properties: Property[], toPlay: Mark | undefined): WrittenMove[] {
  const stones: WrittenMove[] = []
  const moves: WrittenMove[] = []
  for (const property of properties) {
    if (findMark(property.name)) moves.push(readMove(property))
    else if (/^A[BWE]$/.test(property.name) && property.value !== '') {
      if (moves.length > 0 || property.name === 'AE' || stones.length > LARGEST ** 2)
        throw new RecordError({ code: 'setUp' })
      stones.push(...readStones(property))
    }
  }
  return [...playInTurn(stones, moves[0]?.mark ?? toPlay), ...moves]
}

function readSize(size: string): string {
  const [, width, height = width] = /^(\d+)(?:\s*[:x]\s*(\d+))?$/.exec(size) ?? []
  if (!width) throw new RecordError({ code: 'unreadable', text: quote(`SZ[${size}]`) })
  return gomokuBoard(Number(width), Number(height))
}

function readBoard(find: Lookup): string | undefined {
  const rules = find('RU')
  if (rules?.startsWith(OWN_RULES)) return rulesFor(rules.slice(OWN_RULES.length)).id
  // Only Go has a komi, and its board is 19 x 19 unless the record gives another.
  const game = find('GM') ?? (Number(find('KM')) > 0 ? GAMES.go : GAMES.gomoku)
  const size = find('SZ') ?? (game === GAMES.go ? '19' : undefined)
  if (game !== GAMES.gomoku && !(BORROWED_GAMES.includes(game) && (size ?? '15') === '15'))
    throw new RecordError({ code: 'otherGame', text: quote(`GM[${game}]`) })
  return size === undefined ? undefined : readSize(size)
}

/** The encoding that an SGF file declares. It is written in ASCII, so any reading of the file will show it. */
export const findEncoding = (text: string): string | undefined => /\bCA\s*\[([\w-]+)\]/.exec(text)?.[1]

export const readSgf: Reader = (text) => {
  const properties = readMainLine(text)
  if (!properties) return undefined
  const find: Lookup = (name) => properties.find((each) => each.name === name)?.value.trim() || undefined
  const winner = findMark(/^([BW])\+R/.exec(find('RE')?.toUpperCase() ?? '')?.[1])
  // Some sites write a resignation as the last move.
  const last = properties.findLast(({ name }) => findMark(name))
  const resignation = last?.value.trim().toLowerCase() === 'resign' ? last : undefined
  return {
    board: readBoard(find),
    moves: readMoves(
      properties.filter((property) => property !== resignation),
      findMark(find('PL')),
    ),
    names: { X: find('PB') ?? '', O: find('PW') ?? '' },
    resigned: winner ? otherMark(winner) : findMark(resignation?.name),
  }
}

function writeResult(round: Round): string {
  if (!isOver(round)) return ''
  const winner = findWinner(round)
  return winner ? `${COLOURS[winner]}+${round.resigned ? 'R' : ''}` : '0'
}

const isGomoku = ({ width, height, length }: Rules): boolean =>
  length === GOMOKU_LINE && Math.min(width, height) >= GOMOKU_LINE

export function formatSgf(round: Round, names: Names): string {
  const rules = rulesFor(round.board)
  const { width, height } = rules
  const root = Object.entries({
    FF: '4',
    GM: GAMES.gomoku,
    CA: 'UTF-8',
    SZ: width === height ? `${width}` : `${width}:${height}`,
    RU: isGomoku(rules) && gomokuBoard(width, height) === rules.id ? 'Freestyle' : OWN_RULES + rules.id,
    PB: names.X,
    PW: names.O,
    RE: writeResult(round),
  }).map(([name, value]) => value && writeProperty({ name, value }))
  const moves = round.moves.map((square, ply) =>
    writeProperty({
      name: COLOURS[markForSide(round, ply % 2 === 0 ? 0 : 1)],
      value: String.fromCharCode(LETTER_A + (square % width), LETTER_A + Math.floor(square / width)),
    }),
  )
  return `(;${[root.join(''), ...moves].join(';')})\n`
}
