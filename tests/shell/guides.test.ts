import { createRecorder, findMoment, LOG_LIMIT } from 'crosshatch-visualizer/recorder'
import { describe, expect, test, vi } from 'vitest'
import { createActor, createMachine } from 'xstate'
import { pupilsMachine } from '#machines/choices/teacher/pupils.ts'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import { newRound } from '#machines/tic-tac-toe/round.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { guideFor } from '#shell/panel/guides.ts'
import { appInPast, gameInPast } from '#shell/panel/pastSnapshot.ts'
import { startApp } from '../machines/app/start.ts'
import { allShown, settle, shown, startGame } from './support.ts'

// The registry brings the games' views, which need a browser.
vi.mock('#games/registry.ts', () => ({ loadedGame: () => ({ dialogs: { words: {} } }) }))

async function startBoard(board = 'classic', ...squares) {
  const started = await startGame('tic-tac-toe')
  started.actor.send({ type: 'CONFIGURE', settings: { board } })
  started.actor.send({ type: 'SKIP' })
  for (const square of squares) started.type({ type: 'PLAY', square })
  return started
}

const pastAt = (recorder, { number }) => ({
  number,
  snapshotOf: (each) => findMoment(recorder.trackOf(each)?.log ?? [], number)?.after,
})

const lastPlay = ({ log }) => log().findLast(({ event }) => event.type === 'PLAY')

describe('typed events', () => {
  test.each([
    ['classic', 5, '5', [4]],
    ['classic', '5', '5', [4]],
    ['gomoku', 'H8', 'h8', [112]],
    ['ultimate', 55, '55', [40]],
    ['classic', 0, '0', []],
    ['classic', 12, '12', []],
    ['gomoku', 112, '112', []],
  ])('on %s, the square %j reaches the chart and is shown as %s', async (board, square, name, moves) => {
    const game = await startBoard(board, square)
    const { event, after } = lastPlay(game)
    expect(shown(game.guide, after, 'event.square', event.square)).toEqual([name])
    expect(after.context.round.moves).toEqual(moves)
  })

  test.each([
    [{ type: 'PLAY' }, 'PLAY needs “square”.'],
    [{ type: 'PLAY', square: null }, 'In PLAY, “square” must be the name of a square, such as 5.'],
    [{ type: 'UNDO', too: 1 }, 'UNDO has no field “too”.'],
    [
      { type: 'CONFIGURE', settings: { symbol: 'Z' } },
      'In CONFIGURE, “settings.symbol” must be one of these: X, O.',
    ],
    [{ type: 'LOAD', round: 'moves=5,5' }, 'LOAD cannot be typed'],
    [{ type: 'xstate.stop' }, 'Only XState itself can send xstate.stop.'],
  ])('%j is refused with its cause', async (event, sentence) => {
    const { type } = await startBoard()
    expect(() => type(event)).toThrow(sentence)
  })

  test.each(['PROFILE', 'OPEN_MATCH', 'SWITCH'])('%s cannot be typed to the match', async (type) => {
    const { match } = (await startBoard()).actor.getSnapshot().children
    expect(() => guideFor(match).readEvent({ type }, match.getSnapshot())).toThrow(`${type} cannot be typed`)
  })

  test('a round won from the panel is not recorded, but a refused move costs nothing', async () => {
    expect((await startBoard('classic', 12)).save().progress.eligible).toBe(true)
    const { actor, results } = await startBoard('classic', 1, 4, 2, 5, 3)
    expect(actor.getSnapshot().value).toBe('won')
    expect(results).toEqual([])
  })
})

describe('the reason for a refused move', () => {
  const whyRefused = (game) => {
    const { event, after } = lastPlay(game)
    return game.guide.whyRefused(event, after)
  }

  test.each(['classic', 'misere', 'ultimate', 'gomoku', '4x4x3'])(
    'on %s, a name that is not on the board is no square',
    async (board) => {
      const game = await startBoard(board)
      const { names } = rulesFor(board)
      for (const square of [-1, 0, '0', '00', 1, 8, 10, 80, 112, 'a0', 'z9'].filter(
        (name) => !names.includes(String(name)),
      )) {
        game.type({ type: 'PLAY', square })
        expect(whyRefused(game), String(square)).toBe('The board has no such square.')
      }
    },
  )

  test.each([
    ['classic', [5, 5], 'Square 5 already holds X.'],
    ['gomoku', ['h8', 'a1', 'a1'], 'Square a1 already holds O.'],
    ['ultimate', [55, 11], 'Square 11 is in a small board that is not in play.'],
  ])('on %s after %j is “%s”', async (board, squares, reason) => {
    expect(whyRefused(await startBoard(board, ...squares))).toBe(reason)
  })

  test.each([
    ['person', 'person', 'computer', 'a person at this device plays X'],
    ['person', 'friend', 'friend', 'a person at this device plays X'],
    ['easy', 'person', undefined, 'the computer plays X'],
    ['friend', 'person', 'person', 'this device does not play X'],
    ['friend', 'friend', 'computer', 'this device does not play X'],
  ])('with %s against %s, a move by %s is out of turn because %s', async (X, O, by, reason) => {
    const { guide } = await startBoard()
    const round = newRound({ id: 'round', board: 'classic', seats: { X, O } })
    expect(guide.whyRefused({ type: 'PLAY', square: 0, by }, { context: { round } })).toBe(
      `It is X’s turn, and ${reason}.`,
    )
  })
})

test('a large board offers a few squares, one of which is taken', async () => {
  const { guide, actor } = await startBoard('gomoku', 'a1')
  const samples = guide.samples.PLAY(actor.getSnapshot())
  expect(samples).toHaveLength(9)
  expect(samples.filter(({ event }) => !actor.getSnapshot().can(event))).toMatchObject([{ label: 'a1' }])
})

test('a seat names the squares of the board that an event is about', async () => {
  const { actor, recorder } = await startBoard('gomoku', 'h8')
  const seat = actor.getSnapshot().children.seatO
  const { event, after } = recorder.trackOf(seat).log.at(-1)
  expect(shown(guideFor(seat), after, 'event', event)).toEqual(['YOUR_TURN', 'gomoku, after h8'])
})

describe('secrets', () => {
  test('Hangman’s word is hidden until it is over, after a reload too', async () => {
    const first = await startGame('hangman')
    first.type({ type: 'START' })
    const { recorder, type } = await startGame('hangman', first.save())
    // The word is also among the built-in words, which gives nothing away.
    const extra = (values) =>
      values.filter((value) => value === 'zebra').length - values.filter((value) => value === 'walrus').length
    expect(extra([...allShown(first.recorder), ...allShown(recorder)])).toBe(0)
    for (const letter of 'ZEBRA') type({ type: 'GUESS', letter })
    expect(extra(allShown(recorder))).toBeGreaterThan(0)
  })

  test('the app hides the save that it loads', async () => {
    const { app } = await startApp()
    const event = { type: 'done', output: { input: { save: { progress: { word: 'zebra' } } } } }
    expect(shown(guideFor(app), app.getSnapshot(), 'event', event)).toEqual(['done'])
  })

  test('a level’s solution is hidden', async () => {
    const { recorder, type } = await startGame('rulebound')
    type({ type: 'OPEN', level: 2 })
    expect(allShown(recorder)).toContain(BUILT_IN_LEVELS[1].name)
    expect(allShown(recorder)).not.toContain(BUILT_IN_LEVELS[1].solution)
  })

  test('the right answer in Choices is hidden', async () => {
    const { recorder, type, save } = await startGame('choices')
    type({ type: 'PLAY' })
    await settle()
    const { text, explanation } = save().progress.game.question
    expect(allShown(recorder)).toContain(text)
    expect(allShown(recorder)).not.toContain(explanation)
  })

  test('an actor with no chart has a name, and shows what its parent would', async () => {
    const { recorder, type, save } = await startGame('choices')
    type({ type: 'PLAY' })
    await settle()
    const promise = [...recorder.tracks].find(({ name }) => name === 'playTurn')
    const { text, explanation } = save().progress.game.question
    expect(allShown({ tracks: [promise] })).toContain(text)
    expect(allShown({ tracks: [promise] })).not.toContain(explanation)
  })

  test('what the teacher’s actors held cannot be read once they have ended', () => {
    const recorder = createRecorder()
    const report = createMachine({ id: 'report', context: { best: 'Bo' } })
    const machine = createMachine({ id: 'teacher', invoke: { src: report } })
    const teacher = createActor(machine, { inspect: recorder.inspect }).start()
    expect(allShown(recorder)).toContain('Bo')
    teacher.stop()
    expect(allShown(recorder)).not.toContain('Bo')
  })

  test('a password is not shown even to someone who asks', async () => {
    const { actor, recorder } = await startGame('choices')
    actor.send({ type: 'LOG_IN', credentials: { username: 'ada', password: 'hunter2' } })
    const pupils = createActor(pupilsMachine, {
      input: { teacherId: 't' },
      inspect: recorder.inspect,
    }).start()
    pupils.send({ type: 'CARDS_FOUND', cards: [{ username: 'bo', password: 'hunter2' }] })
    expect(allShown(recorder)).toEqual(expect.arrayContaining(['ada', 'bo', '(never shown)']))
    expect(allShown(recorder)).not.toContain('hunter2')
  })
})

test.each([
  ['tic-tac-toe', [{ type: 'SKIP' }], [0, 3, 1, 4, 2].map((square) => ({ type: 'PLAY', square }))],
  ['hangman', [{ type: 'START' }], [...'zqebra'].map((letter) => ({ type: 'GUESS', letter }))],
  ['rulebound', [], [{ type: 'MOVE', move: 'r' }, { type: 'RESTART' }, { type: 'MOVE', move: 'r' }]],
])('after a reload, the moves of %s are rebuilt as they were played', async (id, opening, moves) => {
  const played = await startGame(id)
  for (const event of [...opening, ...moves]) played.actor.send(event)
  const { guide, log, game, results } = await startGame(id, played.save())
  const outline = ({ after }) => [after.value, game.toSave(after).progress]
  const rebuilt = guide.momentsBefore(log()[0])
  expect(rebuilt.slice(1).map(({ event }) => event)).toEqual(moves)
  expect(rebuilt.map(outline)).toMatchObject(
    played
      .log()
      .slice(-moves.length - 1)
      .map(outline),
  )
  expect(results).toEqual([])
})

test('in the past, the coach is as it was then, and takes no event', async () => {
  const { actor, recorder } = await startBoard('classic', 5)
  actor.send({ type: 'HINT' })
  const past = pastAt(recorder, recorder.trackOf(actor).log.at(-1))
  actor.send({ type: 'PLAY', square: 0 })
  const { children, context } = gameInPast(actor, past, recorder).getSnapshot()
  children.coach.send({ type: 'TURN_OVER' })
  expect(context.round.moves).toEqual([4])
  expect(children.coach.getSnapshot().matches('hinting')).toBe(true)
})

test('in the past, the score is as it was then, although its match has ended and is no longer listed', async () => {
  const { actor, recorder, log } = await startBoard()
  for (const square of [0, 3, 1, 4, 2]) actor.send({ type: 'PLAY', square })
  const plays = log().filter(({ event }) => event.type === 'PLAY')
  actor.send({ type: 'CONFIGURE', settings: { board: 'gomoku' } })
  recorder.dropEnded()
  const scoreAt = (moment) => {
    const { match } = gameInPast(actor, pastAt(recorder, moment), recorder).getSnapshot().children
    return match.getSnapshot().children.current.getSnapshot().context.score.X
  }
  expect(plays.map(scoreAt)).toEqual([0, 0, 0, 0, 1])
})

test('a past that is not known is not shown', async () => {
  const { actor, recorder, log } = await startBoard('classic', 5)
  expect(gameInPast(actor, pastAt(recorder, { number: 0 }), recorder)).toBeUndefined()
  const past = pastAt(recorder, log().at(-1))
  const { match } = actor.getSnapshot().children
  for (let count = 0; count < 2 * LOG_LIMIT; count++) match.send({ type: 'MOVED' })
  expect(gameInPast(actor, past, recorder)).toBeUndefined()
})

test('the statistics of the past are those that the app then held for this game', async () => {
  const { app } = await startApp()
  const { actor } = app.getSnapshot().context.game
  app.send({ type: 'SUMMARY', summary: 'then', unstoredResults: 0 })
  const then = app.getSnapshot()
  app.send({ type: 'SUMMARY', summary: 'now', unstoredResults: 0 })
  const past = { snapshotOf: () => then, isRebuilt: false }
  expect(appInPast(app, actor, past).context.summary).toBe('then')
  expect(appInPast(app, actor, { ...past, isRebuilt: true })).toBeUndefined()
  expect(appInPast(app, (await startBoard()).actor, past)).toBeUndefined()
})

test('in the past, a review that has closed since still has its analyst', async () => {
  const { actor, recorder } = await startBoard('classic', 5)
  for (const square of [0, 1, 3, 7]) actor.send({ type: 'PLAY', square })
  actor.send({ type: 'REVIEW' })
  actor.getSnapshot().children.screens.send({ type: 'END_PLAY' })
  const past = pastAt(
    recorder,
    recorder.trackOf(actor).log.find(({ event }) => event.type === 'REVIEW'),
  )
  const screens = gameInPast(actor, past, recorder).getSnapshot().children.screens.getSnapshot()
  expect(screens.children.review.getSnapshot()).toMatchObject({ status: 'active', children: { analyst: {} } })
})

test('an answer from the panel makes a game of Choices practice', async () => {
  const { actor, type, save } = await startGame('choices')
  type({ type: 'PLAY' })
  await settle()
  expect(save().progress.counts).toBe(true)
  guideFor(actor.getSnapshot().children.turns).send({ type: 'ANSWER', choice: 0 })
  await settle()
  expect(save().progress).toMatchObject({ counts: false, game: { turn: 1 } })
})

test('in the past, each turn of Choices is as it was then, although its chart has stopped', async () => {
  const { actor, recorder, log } = await startGame('choices')
  actor.send({ type: 'PLAY' })
  await settle()
  actor.getSnapshot().children.turns.send({ type: 'ANSWER', choice: 0 })
  await settle()
  actor.send({ type: 'MENU' })
  const turnsAt = (moment) => {
    const past = pastAt(recorder, moment)
    const { value, context } = gameInPast(actor, past, recorder).getSnapshot().children.turns.getSnapshot()
    return [value, context.reply?.turn]
  }
  const moments = log().filter(({ after }) => after.matches({ inside: 'game' }))
  expect(moments.map(turnsAt)).toEqual([
    ['waiting', undefined],
    ['asking', 0],
    ['explaining', 1],
  ])
})

test('on the splash, the walk-through asks for SKIP before a move, and with a friend it asks for no move', async () => {
  const { actor, guide, type } = await startGame('tic-tac-toe')
  const targets = (snapshot) => guide.walkthrough(snapshot).map(({ pointsAt }) => pointsAt.event ?? pointsAt)
  expect(targets(actor.getSnapshot())).toEqual(['state', 'SKIP', 'SKIP', 'history'])
  type({ type: 'SKIP' })
  expect(targets(actor.getSnapshot())).toEqual(['state', 'PLAY', 'PLAY', 'history'])
  const round = newRound({ id: 'round', board: 'classic', seats: { X: 'person', O: 'friend' } })
  actor.send({ type: 'LOAD', round })
  expect(targets(actor.getSnapshot())).toEqual(['state', 'history'])
})
