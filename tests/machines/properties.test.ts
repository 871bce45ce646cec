import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { ticTacToeStatistics } from '#machines/tic-tac-toe/statistics.ts'
import { formatPosition, parsePosition } from '#machines/tic-tac-toe/position.ts'
import { formatMoves, parseMoves } from '#machines/tic-tac-toe/notation.ts'
import { chooseMove } from '#machines/tic-tac-toe/opponent/choose.ts'
import { LEVELS, MARKS } from '#machines/tic-tac-toe/players.ts'
import { currentPosition, findWinner, isOver, markToMove } from '#machines/tic-tac-toe/round.ts'
import { classic } from '#machines/tic-tac-toe/rules/boards.ts'
import { findScore } from '#machines/tic-tac-toe/summary.ts'
import { startApp } from './app/start.ts'
import { FIXTURE, readBackup, withWording } from './app/support.ts'
import { reload, settle, startGame } from './tic-tac-toe/support.ts'

fc.configureGlobal({ seed: 1, numRuns: 300 })

const named = (...types) => fc.constantFrom(...types).map((type) => ({ type }))

describe('any sequence of events', () => {
  const settings = fc.oneof(
    fc.record({ opponent: fc.constantFrom('friend', ...LEVELS) }),
    fc.record({ board: fc.constantFrom('classic', 'misere', '4x3x3') }),
    fc.record({ symbol: fc.constantFrom(...MARKS) }),
    fc.record({ starts: fc.constantFrom(...MARKS, 'alternate') }),
    fc.record({ names: fc.tuple(fc.string({ unit: 'binary' }), fc.string()) }),
  )
  const gameEvent = fc.oneof(
    { weight: 16, arbitrary: fc.integer({ min: -1, max: 9 }).map((square) => ({ type: 'PLAY', square })) },
    { weight: 5, arbitrary: named('(reply)', '(reply)', '(reply)', '(reload)', '(fail)', '(retry)') },
    { weight: 3, arbitrary: named('UNDO', 'REDO', 'HINT', 'REVIEW', '(close)') },
    { weight: 1, arbitrary: named('NEW_GAME', 'END_PLAY', 'SKIP') },
    { weight: 1, arbitrary: settings.map((settings) => ({ type: '(configure)', settings })) },
  )

  function expectConsistent(game) {
    const { actor, coach, seatX, seatO } = game
    const snapshot = actor.getSnapshot()
    const { round } = snapshot.context
    const { board, opponent, symbol } = game.settings()
    const mark = markToMove(round)
    const isComputersTurn = opponent !== 'friend' && mark !== symbol
    expect([snapshot.status, round.board]).toEqual(['active', board])
    expect(game.score()).toEqual(findScore(game.history.summary, board, game.players()))
    const reviewed = game.review()?.getSnapshot().context.round
    if (reviewed?.id === round.id && !isOver(reviewed)) expect(round.assisted).toBe(true)
    if (coach.getSnapshot().matches('hinting'))
      expect(coach.getSnapshot().context.round.moves).toEqual(round.moves)
    const busySeats = MARKS.filter((_, index) => ![seatX, seatO][index].getSnapshot().matches('waiting'))
    expect(busySeats).toEqual(snapshot.matches('playing') && isComputersTurn ? [mark] : [])
    if (snapshot.matches('goodbye')) return expect(round.moves).toEqual([])
    if (currentPosition(round).outcome)
      return expect(snapshot.matches(findWinner(round) ? 'won' : 'tie')).toBe(true)
    expect(snapshot.matches({ playing: `${mark.toLowerCase()}Turn` })).toBe(true)
    const [square] = currentPosition(round).legal
    expect(snapshot.can({ type: 'PLAY', square })).toBe(!isComputersTurn)
  }

  test('keeps tic-tac-toe true to its moves, through reloads, and counts each finished round once', async () => {
    let finishedInAll = 0
    await fc.assert(
      fc.asyncProperty(fc.array(gameEvent, { maxLength: 120, size: 'max' }), async (events) => {
        let game = startGame()
        const results = []
        const finished = new Set()
        for (const [index, event] of events.entries()) {
          if (event.type === '(reload)') {
            const { settings, round } = game.table()
            // At Goodbye, who begins is not settled until the next round is dealt.
            const first = game.state() === 'goodbye' ? expect.any(String) : round.first
            game = reload(game, `load${index}`)
            expect(game.table()).toEqual({ settings, round: { ...round, first } })
          } else if (event.type === '(close)') game.screens.send({ type: 'BACK' })
          else if (event.type === '(configure)') game.configure(event.settings)
          else if (event.type === '(retry)')
            for (const seat of [game.seatX, game.seatO]) seat.send({ type: 'RETRY' })
          else if (event.type.startsWith('(')) {
            game.endPause()
            // Stale requests are answered too: they must be ignored.
            for (const request of game.requests.splice(0)) {
              if (event.type === '(fail)') request.reject(new Error('failed'))
              else request.resolve(chooseMove(request))
            }
            await settle()
          } else game.actor.send(event)
          expectConsistent(game)
          game.save()
          if (game.actor.getSnapshot().hasTag('over')) finished.add(game.round().id)
          results.push(...game.results.splice(0))
        }
        expect(results).toHaveLength(finished.size)
        expect(new Set(results.map(({ id }) => id)).size).toBe(finished.size)
        for (const { id, data } of results)
          ticTacToeStatistics.parseResult(data, ticTacToeStatistics.version, id)
        finishedInAll += finished.size
      }),
    )
    expect(finishedInAll).toBeGreaterThan(100)
  })

  test('leaves the app with one running game at most, and a notice exactly when it has a problem', async () => {
    const appEvent = fc.oneof(
      named(
        'OPEN_MENU',
        'CLOSE',
        'TOGGLE_CHART',
        'DISMISS',
        'REOPEN',
        'CRASH',
        'INSTALL_OFFERED',
        'INSTALL',
        'UPDATE_READY',
        'UPDATE',
        'OPEN_ABOUT',
        'OPEN_STATISTICS',
        'PAGE_HIDDEN',
        'PAGE_SHOWN',
        'ACCEPT_LINK',
        'NEW_GAME',
        'UNDO',
        'PLAYED_ON',
        '(wait)',
        '(wait)',
      ),
      fc.constantFrom('a', 'b').map((code) => ({ type: 'PROBLEM', problem: { code } })),
      fc
        .record({
          game: fc.constantFrom('one', 'two'),
          link: fc.constantFrom(undefined, 'harmless', 'replacing', 'screen'),
        })
        .map((destination) => ({ type: 'NAVIGATE', destination })),
      fc.constant({ type: 'OPEN_DIALOG', dialog: 'setup' }),
    )
    await fc.assert(
      fc.asyncProperty(fc.array(appEvent, { maxLength: 60, size: 'max' }), async (events) => {
        const { app, games, round } = await startApp()
        round.unfinished = 'round'
        for (const event of events) {
          if (event.type === '(wait)') await settle()
          else app.send(event)
          const snapshot = app.getSnapshot()
          expect(snapshot.status).toBe('active')
          const running = games.filter((game) => game.getSnapshot().status === 'active').length
          expect(running).toBe(Number(snapshot.matches({ game: 'running' })))
          expect(snapshot.context.game !== null).toBe(running === 1)
          expect(snapshot.context.problems.length > 0).toBe(snapshot.matches({ notice: 'showing' }))
          expect(snapshot.context.problems.length).toBeLessThanOrEqual(2)
        }
      }),
    )
  })
})

describe('any text is read or refused with a sentence, and never crashes a parser', () => {
  function outcomeOf(read) {
    try {
      return { value: read() }
    } catch (error) {
      return { refusal: error.message }
    }
  }

  test('moves', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: fc.constantFrom('1,', '5,', '9', ' ', ',', '0') }),
    )
    fc.assert(
      fc.property(text, (moves) => {
        const { value, refusal } = outcomeOf(() => withWording(() => parseMoves(classic, moves)))
        if (value) expect(formatMoves(classic, value)).toBe(moves.replace(/\s/g, ''))
        else expect(refusal).toMatch(/^Move \d+ /)
      }),
      { numRuns: 3000 },
    )
  })

  test('links', () => {
    const part = fc.constantFrom(
      'board=',
      'moves=',
      'first=',
      '&',
      ',',
      'x',
      '%',
      '3',
      '19',
      'h8',
      '55',
      'o',
      'gomoku',
      'ultimate',
      '__proto__',
    )
    fc.assert(
      fc.property(
        fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: part, maxLength: 12 })),
        (query) => {
          const { value, refusal } = outcomeOf(() => withWording(() => parsePosition(query)))
          if (value) expect(parsePosition(formatPosition(value))).toEqual(value)
          else expect(refusal).toMatch(/^(Move \d+ |There is no board|"first" must)/)
        },
      ),
      { numRuns: 3000 },
    )
  })

  test('backups', () => {
    const spliced = fc
      .tuple(fc.nat(FIXTURE.length), fc.nat(12), fc.string({ maxLength: 4 }))
      .map(([at, length, text]) => FIXTURE.slice(0, at) + text + FIXTURE.slice(at + length))
    const replaced = fc
      .tuple(fc.nat(90), fc.jsonValue())
      .map(([which, other]) =>
        JSON.stringify(JSON.parse(FIXTURE), (_, value) => (which-- === 0 ? other : value)),
      )
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.json(), spliced, replaced), (content) => {
        const { value, refusal } = outcomeOf(() => readBackup(content))
        if (value) expect(value.results.length).toBeLessThanOrEqual(3)
        else expect(refusal).toMatch(/^(The (file|backup|preferences)|Save \d|Result \d)/)
        expect(refusal ?? '').not.toMatch(/Cannot read prop|is not a function|not iterable/)
      }),
      { numRuns: 3000 },
    )
  })
})
