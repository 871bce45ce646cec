import { quote } from '../notation.ts'
import type { Mark, Names } from '../players.ts'
import { RecordError } from './errors.ts'
import { readHeaders } from './headers.ts'
import { findResigned, removeRemarks, removeResult } from './remarks.ts'
import { splitLines, tidy, type WrittenGame, type WrittenMove } from './written.ts'

// A list names its squares as the boards do. A title before the moves and a result after them are left out. Whatever
// stands between two moves and is not understood counts as a move, and so is reported: to skip it could swap the players.

const STARTER = /^([xo])\s*:/i
const SQUARE = /^[a-z]\d\d?$/i
const DIGITS = /^\d+[.):]?$/
const MOVE_NUMBER = /^\d+[.):]$/
const BLACK = /^(b|black|黑)$/i
const WHITE = /^(w|white|白)$/i
/** After the opening stones, a player may choose a colour in place of a move. */
const CHOICE = /^(black|white|swap)$/i
/** A turn without a stone. It goes with a choice of colour, and is otherwise a pass. */
const NO_STONE = '--'

/** Two commas in a row leave an empty word. Any other punctuation only separates words. */
const WORDS = /(?<!\S)--(?!\S)|(?<=,\s?)(?=,)|\d+[.):]|[\p{L}\p{N}]+/gu

function splitWords(line: string): string[] {
  const words =
    line
      .replace(/\s+/g, ' ')
      .replace(/pass(?=[a-z]\d)/gi, '$& ')
      .match(WORDS) ?? []
  while (words.at(-1) === '') words.pop()
  // Squares may have nothing between them, and may follow their number or a colour in Chinese.
  return words.flatMap((word) =>
    /^(?:\d*|[黑白])[a-z]\d/i.test(word) ? (word.match(/[黑白]|\D*\d+|\D+/g) ?? []) : [word],
  )
}

const isSquare = (word: string): boolean => SQUARE.test(word)

export const countSquares = (text: string): number => splitWords(text).filter(isSquare).length

const findColour = (word = ''): Mark | undefined =>
  BLACK.test(word) ? 'X' : WHITE.test(word) ? 'O' : undefined

/** A word of ordinary text, which is neither part of the game nor a slip in typing a square. */
const isProse = (word: string): boolean =>
  /^(\p{L}{3}|\p{Lo})/u.test(word) && !findColour(word) && word.toLowerCase() !== 'pass'

/** Above a numbered list, a single square is the code of an opening or a table, and colours are a table's headings. */
function removeTitle(lines: string[]): string[] {
  const start = lines.findIndex((line) => /^1[.):\s]\s*[a-z]\d/i.test(line))
  return start > 0 && countSquares(lines.slice(0, start).join(' ')) <= 1 ? lines.slice(start) : lines
}

/** The words from the first move to the last, without the lines of prose around them or a label such as `Moves:`. */
function findBody(lines: string[][], isMove: (word: string) => boolean): string[] {
  const isOfGame = (words: string[]): boolean =>
    words.some(isMove) || !(words.some(isProse) || words.every((word) => DIGITS.test(word)))
  const [first = [], ...others] = lines.slice(lines.findIndex(isOfGame), lines.findLastIndex(isOfGame) + 1)
  // A title can hold something like a square, as "Table A1" does, so one move does not show where the game begins.
  const startsGame = others.length === 0 || first.filter(isMove).length > 1
  const labelEnd = startsGame ? first.slice(0, first.findIndex(isMove)).findLastIndex(isProse) + 1 : 0
  return [first.slice(labelEnd), ...others].flat()
}

/** Numbers must count every turn or every pair of turns. Otherwise a move is missing, or the order is not the game's. */
function checkNumbers(numbers: { word: string; turn: number }[]): void {
  const findWrong = (turnsEach: number): number =>
    numbers.findIndex(({ word, turn }) => parseInt(word) !== Math.floor(turn / turnsEach) + 1)
  const wrong = [findWrong(1), findWrong(2)]
  if (wrong.includes(-1)) return
  throw new RecordError({ code: 'wrongNumber', text: quote(numbers[Math.max(...wrong)]?.word ?? '') })
}

/** The moves, and the number of turns, which is greater if some were used to choose colours. */
function readTurns(
  words: string[],
  isNumber: (word: string) => boolean,
): { moves: WrittenMove[]; turns: number } {
  const hasColours = findColour(words.find((word) => !isNumber(word))) !== undefined
  const hasChoice = !hasColours && words.some((word) => CHOICE.test(word))
  const moves: WrittenMove[] = []
  const numbers = []
  let turns = 0
  let hasWrongWord = false
  let mark: Mark | undefined
  for (const word of words) {
    if (isNumber(word)) numbers.push({ word, turn: turns })
    else if (hasColours && findColour(word)) mark = findColour(word)
    else if (hasChoice && (CHOICE.test(word) || word === NO_STONE)) turns++
    else if (word !== NO_STONE || numbers.length > 0) {
      const isPass = word === NO_STONE || word.toLowerCase() === 'pass'
      moves.push({ text: word.replace(/[.):]$/, ''), mark, isPass })
      turns++
      // The numbers that follow a wrong word are out of step because of it, so it is the one to report.
      hasWrongWord ||= !isSquare(word) && !DIGITS.test(word)
    }
  }
  if (!hasWrongWord) checkNumbers(numbers)
  return { moves, turns }
}

const swapNames = ({ X, O }: Names): Names => ({ X: O, O: X })

/** Reads squares with any punctuation, move numbers or nothing between them. */
export function readList(text: string): WrittenGame {
  const { body, names, board } = readHeaders(text)
  const tidied = tidy(body)
  const starter = STARTER.exec(tidied)?.[1]?.toUpperCase()
  const lines = removeTitle(splitLines(removeRemarks(tidied.replace(STARTER, ''))))
  const lastLine = lines.findLastIndex((line) => countSquares(line) > 0)
  const hasLetters = lastLine >= 0
  const withoutResult = lines.map((line, index) =>
    hasLetters && index >= lastLine ? removeResult(line) : line,
  )

  const isMove = hasLetters ? isSquare : (word: string) => DIGITS.test(word)
  const words = findBody(withoutResult.map(splitWords), isMove)
  if (!words.some(isMove)) throw new RecordError({ code: 'noMoves' })
  // Where squares are digits too, "1. 5 2. 9" is numbered, and "1.5.9" is three moves.
  const isNumbered = /^1\W$/.test(words[0] ?? '') && !MOVE_NUMBER.test(words[1] ?? '')
  const isNumber = (word: string): boolean =>
    hasLetters ? DIGITS.test(word) : isNumbered && MOVE_NUMBER.test(word)
  const { moves, turns } = readTurns(words, isNumber)

  // The headers name the players as they sat down. An odd number of turns without a stone has swapped their colours.
  const isSwapped = (turns - moves.length) % 2 === 1
  return {
    moves,
    board,
    first: starter === 'O' ? 'O' : undefined,
    resigned: hasLetters ? lines.slice(lastLine).map(findResigned).find(Boolean) : undefined,
    names: isSwapped ? swapNames(names) : names,
  }
}
