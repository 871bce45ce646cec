import type { Brush } from '#machines/rulebound/editor.ts'
import { readPosition, type Position } from '#machines/rulebound/engine/position.ts'
import type { SearchResult } from '#machines/rulebound/engine/search.ts'
import { findBuiltIn, levelNumber } from '#machines/rulebound/levels/index.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'
import { groupByCell } from '#machines/rulebound/rules/map.ts'
import {
  isWord,
  kindName,
  locateCell,
  MOVE_NAMES,
  moveName,
  thingCell,
  thingFacing,
  thingKind,
  type Board,
  type Thing,
} from '#machines/rulebound/rules/things.ts'
import { findRuleChanges } from '#machines/rulebound/step.ts'
import { currentLanguage } from '#locales/i18n.ts'
import { t as content } from '../content.ts'
import { t } from '../game.ts'

/** How many of the things that are YOU are read out after a step. */
const MOST_SPOKEN = 3

const thingName = (thing: Thing): string => kindName(thingKind(thing))

export function describePlace(board: Board, cell: number): string {
  const { x, y } = locateCell(board, cell)
  return t('place', { row: y + 1, column: x + 1 })
}

export function levelName(level: Level): string {
  const builtIn = findBuiltIn(level)
  return builtIn ? content(`name.${builtIn.id}`) : level.name
}

export function levelTitle(level: Level): string {
  const number = levelNumber(level)
  return number ? t('numberedLevel', { number, name: levelName(level) }) : level.name
}

/** The line under a level's title. */
export function levelNote(level: Level): string {
  const builtIn = findBuiltIn(level)
  if (builtIn) return content(`note.${builtIn.id}`)
  return level.note ?? (level.author ? t('byAuthor', { author: level.author }) : '')
}

export function describeHint(result: SearchResult): string {
  if (result.type !== 'solved') return t(`hint.${result.type}`)
  const move = moveName(result.moves.charAt(0)) ?? 'wait'
  return `${t(`hint.${move}`)} ${t('hint.winsIn', { moves: result.moves.length })}`
}

/** Compares a win with the shortest one, which is known only for a built-in level. */
export function describeWin(level: Level, moves: number): string {
  const fewest = findBuiltIn(level)?.solution.length
  if (!fewest) return t('won.plain', { moves })
  if (moves <= fewest) return t('won.perfect', { moves })
  return `${t('won.plain', { moves })} ${t('won.fewest', { fewest })}`
}

function describeYou(board: Board, you: Thing, stack: readonly Thing[] = []): string {
  const values = { name: thingName(you), place: describePlace(board, thingCell(you)) }
  const names = stack.filter((thing) => thing !== you).map(thingName)
  if (names.length === 0) return t('step.at', values)
  return t('step.on', {
    ...values,
    others: new Intl.ListFormat(currentLanguage()).format(names),
  })
}

/** Says what a step did, for someone who cannot see the board. */
export function describeStep(board: Board, before: Position, after: Position): string {
  const { steered } = readPosition(board, after)
  const stacks = groupByCell(board, after.things)
  const yous = after.things.filter((thing) => steered.has(thingKind(thing))).slice(0, MOST_SPOKEN)
  const { made, broken } = findRuleChanges(board, before, after)
  return [
    ...Array.from(yous, (you) => describeYou(board, you, stacks[thingCell(you)])),
    ...made.map((rule) => t('step.made', { rule })),
    ...broken.map((rule) => t('step.broken', { rule })),
  ].join(' ')
}

/** Things face right unless they have been turned, so that direction is not mentioned. */
function describeThing(thing: Thing): string {
  const name = thingName(thing)
  const facing = MOVE_NAMES[thingFacing(thing)]
  return facing === 'down' || facing === 'left' || facing === 'up'
    ? t(`cell.facing.${facing}`, { name })
    : name
}

/** Says where the editor's cursor is, and what the cell holds. */
export function describeCell(board: Board, cell: number): string {
  const place = describePlace(board, cell)
  const things = board.things.filter((thing) => thingCell(thing) === cell)
  if (things.length > 0) return t('cell.holds', { place, things: things.map(describeThing).join(', ') })
  return t(board.outside.includes(cell) ? 'cell.cutOut' : 'cell.vacant', { place })
}

export function describeBrush(brush: Brush): string {
  if (typeof brush === 'string') return t(`brush.${brush}`)
  return t(isWord(brush) ? 'brush.word' : 'brush.object', { name: kindName(brush) })
}

/** Each key of the game, with what it does. */
export const listKeys = (): [key: string, use: string][] => [
  [t('keyName.arrows'), t('keyUse.move')],
  [t('keyName.space'), t('keyUse.wait')],
  ['Z', t('keyUse.undo')],
  ['Y', t('keyUse.redo')],
  ['R', t('keyUse.restart')],
  ['H', t('keyUse.hint')],
  ['T', t('keyUse.switchView')],
  ['M', t('keyUse.map')],
]
