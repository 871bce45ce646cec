import { isWord, kindName, thingKind, type Board } from '#machines/rulebound/rules/things.ts'

/** A character's width and a line's height, in ems. */
export const CHARACTER_WIDTH = 0.61
export const LINE_HEIGHT = 1.2

const FONT_PX = { least: 9, comfortable: 13, most: 24 }
const SHORT_WORD = 3
/** The lines to allow for everything that is not the map. */
const OTHER_LINES = 15

export interface Size {
  width: number
  height: number
}

export interface TextLayout {
  /** How many letters of each word are written. */
  letters: number
  /** Whether there is a blank line between the map's rows. */
  isSpaced: boolean
  fontPx: number
  /** How many characters fit on a line. */
  columns: number
}

/** How many columns the map takes, with its frame. */
export const countMapColumns = ({ width }: Board, letters: number): number => width * (letters + 1) + 3

/** Chooses whole words and spaced rows if there is room for them at a comfortable size. */
export function chooseLayout(board: Board, room: Size): TextLayout {
  function fit(letters: number, isSpaced: boolean): TextLayout {
    const lines = board.height * (isSpaced ? 2 : 1) + OTHER_LINES
    const widthPx = room.width / CHARACTER_WIDTH / countMapColumns(board, letters)
    const heightPx = room.height / LINE_HEIGHT / lines
    const fontPx = Math.max(FONT_PX.least, Math.min(FONT_PX.most, widthPx, heightPx))
    return { letters, isSpaced, fontPx, columns: Math.floor(room.width / CHARACTER_WIDTH / fontPx) }
  }
  const words = board.things.map(thingKind).filter(isWord)
  const longest = Math.max(SHORT_WORD, ...words.map((kind) => kindName(kind).length))
  const choices = [fit(longest, true), fit(longest, false), fit(SHORT_WORD, true)]
  return choices.find(({ fontPx }) => fontPx >= FONT_PX.comfortable) ?? fit(SHORT_WORD, false)
}

/** Joins items into lines of at most so many columns, and never breaks an item. */
export function wrapItems(items: readonly string[], columns: number, gap = '   '): string[] {
  const lines: string[] = []
  for (const item of items) {
    const joined = `${lines.at(-1)}${gap}${item}`
    if (lines.length > 0 && joined.length <= columns) lines[lines.length - 1] = joined
    else lines.push(item)
  }
  return lines
}
