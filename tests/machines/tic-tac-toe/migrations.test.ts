import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseStoredResult } from '#machines/core/records.ts'
import { parseMatch } from '#machines/tic-tac-toe/format.ts'
import { identify, seatPlayers, withPerson } from '#machines/tic-tac-toe/match/here/people.ts'
import { startLinkMatch } from '#machines/tic-tac-toe/match/link/game.ts'
import { newRoom } from '#machines/tic-tac-toe/match/live/room.ts'
import { parsePosition } from '#machines/tic-tac-toe/position.ts'
import { toResult } from '#machines/tic-tac-toe/result.ts'
import { ticTacToeStatistics } from '#machines/tic-tac-toe/statistics.ts'
import { findScore } from '#machines/tic-tac-toe/summary.ts'
import { playersIn, scoreIn } from './format1.ts'
import { createHistory, reload, startGame, throughStorage, X_WINS } from './support.ts'

const GAME = 'tic-tac-toe'
const SETTINGS = { board: 'classic', names: ['', ''], symbol: 'X', opponent: 'friend', starts: 'X' }
const MOVES = { X: '1,4,2,5,3', O: '1,4,2,5,9,6', ties: '1,2,3,5,4,6,8,7,9' }
const [LINK_ID, ROOM_ID] = ['19zi9ud1vbo35m', 'ed66c1899529ab5f1616']

/** A result of format 1. `line` is the mark that made a line, which in misère loses. */
function oldResult(id, settings, line = 'X') {
  const { board } = settings
  const winner = { X: board === 'misere' ? 'O' : 'X', O: board === 'misere' ? 'X' : 'O', ties: null }[line]
  const data = { board, first: 'X', moves: MOVES[line], ...playersIn(settings), winner, assisted: false }
  return { id, game: GAME, version: 1, at: 1, data }
}

const oldProgress = (changes) => ({
  id: 'a.1',
  first: 'X',
  moves: '',
  undone: '',
  assisted: false,
  counts: true,
  ...changes,
})

const migrate = (result) => parseStoredResult(ticTacToeStatistics, result)

const openOld = (save, results = []) =>
  startGame({ save: throughStorage(save, 1), history: createHistory(results.map(migrate)) })

function readFixture(name) {
  const { stores, saves, results } = JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'))
  const slots = stores?.saves.records ?? saves.map((save) => [save.slot, save])
  return {
    saves: slots.filter(([slot]) => slot.startsWith(GAME)).map(([, save]) => save),
    results: (stores?.results.records.map(([, result]) => result) ?? results).filter(
      ({ game }) => game === GAME,
    ),
    matches: (stores?.preferences.records ?? [])
      .filter(([key]) => key.startsWith('matches/'))
      .map(([, { value }]) => value),
  }
}

describe.each([
  'backup-v1',
  'backup-v1-profile',
  'backup-v1-played',
  'database-v1',
  'database-v1-conflicts',
  'database-v1-played',
])('%s', (name) => {
  const { saves, results } = readFixture(name)
  const ownSaves = saves.filter(({ progress }) => !progress?.match)

  test('opens each round as it was left, with the score that it showed', () => {
    expect(ownSaves.length).toBeGreaterThan(0)
    for (const save of ownSaves) {
      const game = openOld(save, results)
      const { counts, ...round } = save.progress
      expect(game.save()).toMatchObject({ settings: save.settings, progress: { ...round, eligible: counts } })
      expect([game.score(), game.results]).toEqual([scoreIn(save.settings, results), []])
    }
  })
})

describe('a browser that has been played in', () => {
  const { saves, results, matches } = readFixture('database-v1-played')

  test.each([
    [{}, { X: 2, O: 1, ties: 1 }],
    [{ symbol: 'O' }, { X: 2, O: 1, ties: 1 }],
    [{ names: ['Ann', 'Zoë'] }, { X: 3, O: 1, ties: 0 }],
    [
      { names: ['Ann', 'Zoë'], symbol: 'O' },
      { X: 1, O: 3, ties: 0 },
    ],
    [
      { names: ['Ann', ''], opponent: 'best' },
      { X: 0, O: 2, ties: 0 },
    ],
  ])('shows the table %j at %j', (changes, score) => {
    const settings = { ...SETTINGS, ...changes }
    expect([scoreIn(settings, results), openOld({ settings, progress: null }, results).score()]).toEqual([
      score,
      score,
    ])
  })

  test.each([
    ['link', [5, 1, 9], 'Zoë', { X: 1, O: 0, ties: 0 }],
    ['live', [5, 1], 'Bo', { X: 1, O: 1, ties: 0 }],
  ])('has its %s match, in its tab and among the stored ones', (kind, moves, friend, score) => {
    const [save, stored] = [saves, matches].map((list) =>
      list.find(({ progress }) => progress.match?.kind === kind),
    )
    // The names are stored apart from a save, and are put into it as it is opened.
    const settings = { ...save.settings, names: ['Ann', 'Zoë'] }
    const [tab, other] = [save.progress, null].map((progress) => openOld({ settings, progress }, results))
    other.openMatch(parseMatch(stored, 1))
    for (const game of [tab, other]) {
      expect([game.kind(), game.moves(), game.players().O.name]).toEqual([kind, moves, friend])
      expect([game.score(), game.results]).toEqual([score, []])
    }
  })
})

test('whatever was played, every table on this device has the score that it had', () => {
  const name = fc.constantFrom(
    '',
    '',
    ' \u200b',
    'Ann',
    ' Ann ',
    'Zoë',
    'Zoe\u0308',
    'X',
    'O',
    'easy',
    'Ann (X)',
  )
  const settings = fc.record({
    board: fc.constantFrom('classic', 'classic', 'misere'),
    names: fc.tuple(name, name),
    symbol: fc.constantFrom('X', 'O'),
    opponent: fc.constantFrom('friend', 'friend', 'easy', 'best'),
    starts: fc.constant('X'),
  })
  const played = fc.record({
    table: fc.nat(),
    line: fc.constantFrom('X', 'O', 'ties'),
    kind: fc.constantFrom('own', 'own', 'position', 'link', 'live'),
  })
  let gamesSeen = 0
  fc.assert(
    fc.property(
      fc.array(settings, { minLength: 1, maxLength: 6 }),
      fc.array(played, { maxLength: 30, size: 'max' }),
      (tables, games) => {
        const results = games.map(({ table, line, kind }, number) => {
          const id = {
            own: `0k3v9xq1m2z8ac.${number}.1l0c2xw`,
            position: `link.1l0c2xw.${number}`,
            link: `link.${LINK_ID}.${number}`,
            live: `live.${ROOM_ID}.${number}`,
          }[kind]
          const isShared = kind === 'link' || kind === 'live'
          return oldResult(
            id,
            { ...tables[table % tables.length], ...(isShared && { opponent: 'friend' }) },
            line,
          )
        })
        const { summary } = createHistory(results.map(migrate))
        for (const table of tables.flatMap((each) => ['X', 'O'].map((symbol) => ({ ...each, symbol })))) {
          const players = seatPlayers(throughStorage({ settings: table, progress: null }, 1).settings)
          const { X, O, ties } = scoreIn(table, results)
          expect(findScore(summary, table.board, players)).toEqual({ X, O, ties })
          gamesSeen += X + O + ties
        }
      },
    ),
    { seed: 1, numRuns: 1000 },
  )
  expect(gamesSeen).toBeGreaterThan(5000)
})

test('players with no name keep the score that was on show when they then change marks', () => {
  const save = { settings: { ...SETTINGS, symbol: 'O' }, progress: null }
  const game = openOld(save, [oldResult('a.1.h', SETTINGS), oldResult('a.2.h', SETTINGS)])
  expect(game.score()).toEqual({ X: 2, O: 0, ties: 0 })
  game.configure({ symbol: 'X' })
  expect(reload(game).score()).toEqual({ X: 0, O: 2, ties: 0 })
})

test.each([
  ['a friend', 'a.1.h', { names: ['Ann', 'Bo'] }],
  ['a friend by link', `link.${LINK_ID}.1`, { names: ['Ann', 'Bo'] }],
  ['the computer, with no name', 'a.1.h', { opponent: 'easy' }],
])('a new name keeps the games of format 1 against %s', (_, id, changes) => {
  const settings = { ...SETTINGS, ...changes }
  const game = openOld({ settings, progress: null }, [oldResult(id, settings)])
  const before = game.settings()
  game.configure(withPerson(before, 0, 'Anna', identify(before, 0, 'Anna', game.history.summary.people)))
  expect([game.players().X.name, game.score().X]).toEqual(['Anna', 1])
})

describe('the id of a result', () => {
  const matchOf = (id) => migrate(oldResult(id, SETTINGS)).data.match

  test('names its match, if it had one', () => {
    for (let salt = 0; salt < 2000; salt++) {
      const match = `link.${startLinkMatch('classic', 'X', String(salt)).id}`
      expect(matchOf(`${match}.${salt + 1}`)).toBe(match)
    }
    expect(matchOf(`live.${ROOM_ID}.12`)).toBe(`live.${ROOM_ID}`)
  })

  test('is not taken for a match’s, even if it came from a position’s link and ends in digits', () => {
    const { id } = toResult(
      { ...parsePosition('moves=1,4,2,5'), moves: [0, 3, 1, 4, 2] },
      seatPlayers(startGame().settings()),
    )
    const largestHash = (2 ** 32 - 1).toString(36)
    const ids = [
      id,
      `link.${largestHash}.1234567`,
      'link.a.2',
      '0k3v9xq1m2z8ac.0.1234567',
      `link.${LINK_ID}.1.22`,
    ]
    expect(ids.filter(matchOf)).toEqual([])
  })
})

describe('a match by link', () => {
  const settings = { ...SETTINGS, names: ['Ann', 'Zoë'] }
  const match = { kind: 'link', id: LINK_ID, game: 3, mark: 'X', closing: 5 }
  const results = [
    oldResult('a.1.h', settings, 'ties'),
    oldResult('link.otherfriend1.1', settings, 'O'),
    oldResult(`link.${LINK_ID}.1`, settings, 'X'),
    oldResult(`link.${LINK_ID}.2`, settings, 'O'),
  ]

  test('has its friend’s name and its own games, and goes on counting', () => {
    const game = openOld({ settings, progress: oldProgress({ moves: '1,4,2,5', match }) }, results)
    expect([game.kind(), game.players().O.name, game.score()]).toEqual([
      'link',
      'Zoë',
      { X: 1, O: 1, ties: 0 },
    ])
    game.play(3)
    expect([game.results[0].id, reload(game).score()]).toEqual([`link.${LINK_ID}.3`, { X: 2, O: 1, ties: 0 }])
  })

  test('that is opened by the friend’s winning link has the earlier games too', () => {
    const stored = parseMatch({ settings: SETTINGS, progress: oldProgress({ moves: '1,4,2,5,9', match }) }, 1)
    const game = openOld({ settings, progress: null }, results)
    game.openMatch({ ...stored, moves: [...stored.moves, 5] })
    expect([game.results.length, game.score()]).toEqual([1, { X: 1, O: 2, ties: 0 }])
  })

  test('does not count a finished game again', () => {
    const progress = oldProgress({ moves: MOVES.X, counts: false, recorded: MOVES.X, match })
    const game = openOld({ settings, progress: null }, [...results, oldResult(`link.${LINK_ID}.3`, settings)])
    game.openMatch(parseMatch({ settings, progress }, 1))
    expect([game.moves(), game.results, game.score()]).toEqual([X_WINS, [], { X: 2, O: 1, ties: 0 }])
  })
})

test.each([
  ['recorded', '', 1],
  ['not yet recorded', null, 0],
])('a live game that was resigned before its first move stays %s', (_, recorded, lastRecorded) => {
  const names = { X: 'Ann', O: 'Bo' }
  const start = newRoom({ id: ROOM_ID, code: 'BCDFGH', board: 'classic', first: 'X', mark: 'X', name: 'Ann' })
  const room = { ...start, names, resigned: 'O', score: { X: 1, O: 0, ties: 0 } }
  const match = {
    kind: 'live',
    id: ROOM_ID,
    game: 1,
    mark: 'X',
    token: 'token',
    names,
    memory: { room, unconfirmed: [] },
  }
  const game = openOld({
    settings: SETTINGS,
    progress: oldProgress({ counts: false, recorded, match, resigned: 'O' }),
  })
  expect([game.state(), game.score(), game.table().match.recorded]).toEqual(['won', room.score, lastRecorded])
})

test('a stored match that holds none is refused', () => {
  expect(() => parseMatch({ settings: SETTINGS, progress: oldProgress({}) }, 1)).toThrow('missingField')
})
