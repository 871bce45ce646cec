import * as v from 'valibot'
import { parse, SchemaError } from '#machines/core/schema.ts'
import { newRoom } from './match/live/room.ts'
import { commandsSchema, roomSchema } from './match/schema.ts'
import type { SharedMatch } from './match/shared.ts'
import { parseMoves } from './notation.ts'
import { LEVELS, MARKS, NO_SCORE, otherMark, type Mark, type Player, type Players } from './players.ts'
import { sharedPlayerId, type Finished } from './result.ts'
import { rulesFor } from './rules/boards.ts'
import type { SavedRound, TicTacToeSave } from './save.ts'

// Format 1, and how it becomes format 2. It knew a player only by name, or by mark if they had none.

const text = v.string()
const mark = v.picklist(MARKS)
const count = v.optional(v.number())
const series = { id: text, game: v.number() }

const matchSchema = v.union([
  v.object({
    ...series,
    kind: v.literal('live'),
    mark: v.nullable(mark),
    token: text,
    names: v.object({ X: text, O: text }),
    // If this is damaged, the token still gets the seat and the room back.
    memory: v.fallback(v.optional(v.object({ room: roomSchema, unconfirmed: commandsSchema })), undefined),
  }),
  v.object({ ...series, kind: v.literal('link'), mark, closing: count, sent: count, takebacks: count }),
])

const progressSchema = v.object({
  id: text,
  first: mark,
  moves: text,
  undone: text,
  assisted: v.boolean(),
  counts: v.boolean(),
  origin: v.optional(v.picklist(['local', 'link', 'finishedLink'])),
  recorded: v.optional(v.nullable(text)),
  match: v.optional(matchSchema),
})

const saveSchema = v.object({
  settings: v.object({
    board: text,
    names: v.tuple([text, text]),
    symbol: mark,
    opponent: v.picklist(['friend', ...LEVELS]),
    starts: v.picklist([...MARKS, 'alternate']),
  }),
  progress: v.nullable(progressSchema),
})

const playerSchema = v.union([v.object({ name: text }), v.object({ level: v.picklist(LEVELS) })])

const resultSchema = v.object({
  board: text,
  first: mark,
  moves: text,
  X: playerSchema,
  O: playerSchema,
  winner: v.nullable(mark),
  assisted: v.boolean(),
  resigned: v.optional(mark),
})

type Progress = v.InferOutput<typeof progressSchema>

function toRound(board: string, progress: Progress): SavedRound {
  const { id, first, moves, undone, assisted, counts } = progress
  const rules = rulesFor(board)
  // The earliest saves lack these two fields. The id of a round from a link has always begun this way, and a finished
  // round that no longer counts is taken to have been recorded.
  const {
    origin = id.startsWith('link.') ? 'link' : 'local',
    recorded = !counts && rules.after(parseMoves(rules, moves)).outcome ? moves : null,
  } = progress
  return { id, origin, first, moves, undone, assisted, eligible: counts, recorded }
}

function toMatch(board: string, progress: Progress, match: NonNullable<Progress['match']>): SharedMatch {
  const { first, assisted } = progress
  const { id, game } = match
  const moves = parseMoves(rulesFor(board), progress.moves)
  const lastRecorded = typeof progress.recorded === 'string' ? game : game - 1
  // The score was not stored with a match by link, whose chart takes it from the results.
  if (match.kind === 'link')
    return { ...match, board, first, moves, assisted, score: NO_SCORE, scored: lastRecorded }

  // No real room is at turn 0, so nothing that is done before the room arrives can be taken for a move in it.
  const blank = newRoom({ id, code: '', board, first, mark: 'X', name: '' })
  const { room, unconfirmed } =
    match.memory?.room.id === id && match.memory.room.board === board
      ? match.memory
      : { room: { ...blank, revision: 0, turn: 0, game, names: match.names, moves }, unconfirmed: [] }
  return { kind: 'live', token: match.token, mark: match.mark, room, unconfirmed, recorded: lastRecorded }
}

export function migrateSave(raw: unknown): TicTacToeSave {
  const { settings, progress } = parse(saveSchema, raw)
  const { board, symbol } = settings
  return {
    // Each player with no name keeps the games of the mark that they hold now, which is the score that was on show.
    settings: { ...settings, ids: [null, null], firstSymbol: symbol },
    progress: progress?.match
      ? { match: toMatch(board, progress, progress.match) }
      : progress && toRound(board, progress),
  }
}

/** A match that tabs shared was stored as a whole save. */
export function migrateMatch(raw: unknown): SharedMatch {
  const { progress } = migrateSave(raw)
  if (progress && 'match' in progress) return progress.match
  throw new SchemaError({ code: 'missingField', path: 'progress.match' })
}

/** The key of a person with no name who played the computer. It was the same whichever mark they held. */
const UNNAMED = ':'

/** A person's id is the key that their score had, so every score stays as it was. */
export function migrateResult(raw: unknown, id: string): Finished {
  const result = parse(resultSchema, raw)
  function toPlayer(held: Mark): Player {
    const player = result[held]
    if ('level' in player) return { id: player.level, name: '', role: player.level }
    const role = 'level' in result[otherMark(held)] ? 'you' : held === 'X' ? 'first' : 'second'
    if (role === 'you' && v.is(mark, player.name)) return { id: UNNAMED, name: '', role }
    return { id: `:${player.name}`, name: player.name === held ? '' : player.name, role }
  }
  // A game of a match had an id such as `link.ID.2`, and one from a position's link an id such as `link.HASH.HASH`.
  const match = /^((?:link|live)\.[a-z\d]{8,})\.\d+$/.exec(id)?.[1]
  return { ...result, X: toPlayer('X'), O: toPlayer('O'), ...(match && { match }) }
}

/**
 * The pairs of players whose score includes a result. That is only the pair that it names, unless it was migrated:
 * a game of a shared match then counts for that match too, and one by `UNNAMED` for either player with no name.
 */
export function listIdentities({ X, O, match }: Finished): Players[] {
  const withIds = (findId: (player: Player, held: Mark) => string): Players => ({
    X: { ...X, id: findId(X, 'X') },
    O: { ...O, id: findId(O, 'O') },
  })
  if (match) return [{ X, O }, withIds((_, held) => sharedPlayerId(match, held))]
  if (X.id !== UNNAMED && O.id !== UNNAMED) return [{ X, O }]
  return MARKS.map((first) => withIds(({ id }) => (id === UNNAMED ? `:${first}` : id)))
}
