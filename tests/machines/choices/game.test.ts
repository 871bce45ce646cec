import { expect, test } from 'vitest'
import { createActor, fromPromise, SimulatedClock } from 'xstate'
import { Refusal } from '#machines/choices/classroom.ts'
import { saveOf } from '#machines/choices/context.ts'
import { choicesFormat, choicesLedger, toScoreRows } from '#machines/choices/format.ts'
import { choicesMachine, soloTurn } from '#machines/choices/machine.ts'
import { BUILT_IN } from '#machines/choices/questions/index.ts'
import { takeAdvice, applyAnswer, judgeAnswer, markSeen, startGame } from '#machines/choices/rules/game.ts'
import { seededRandom } from '#machines/core/random.ts'

const rightChoice = ({ question }) => question.choices.findIndex(({ correct }) => correct)

/** The questions that a player meets who keeps a game going, by being right whenever Reputation is low. */
function met(questions, turns, seed = 1) {
  const deck = { questions, seen: [], random: seededRandom(seed) }
  let game = startGame('id', deck)
  return Array.from({ length: turns }, () => {
    const { question } = game
    deck.seen = markSeen(deck.seen, game)
    game = applyAnswer(
      game,
      judgeAnswer(question, game.reputation < 50 ? rightChoice(game) : 1 - rightChoice(game)),
      deck,
    )
    return question
  })
}

test('a choice moves Reputation by 5, 10 or 15, never past its ends', () => {
  const deck = { questions: BUILT_IN, seen: [], random: seededRandom(1) }
  const after = (reputation, difficulty, isRight) => {
    const game = {
      ...startGame('id', { ...deck, questions: BUILT_IN.filter((each) => each.difficulty === difficulty) }),
      reputation,
    }
    return applyAnswer(
      game,
      judgeAnswer(game.question, isRight ? rightChoice(game) : 1 - rightChoice(game)),
      deck,
    ).reputation
  }
  expect(
    [1, 2, 3].flatMap((difficulty) => [after(50, difficulty, true), after(50, difficulty, false)]),
  ).toEqual([55, 45, 60, 40, 65, 35])
  expect([after(95, 3, true), after(5, 3, false)]).toEqual([100, 0])
  expect(takeAdvice(takeAdvice(startGame('id', deck))).advice).toBe(1)
})

test('everyone meets the same difficulties, but other questions, with their choices shuffled', () => {
  const [one, other] = [met(BUILT_IN, 120, 1), met(BUILT_IN, 120, 2)]
  expect(one.map(({ difficulty }) => difficulty)).toEqual(other.map(({ difficulty }) => difficulty))
  expect(one.map(({ id }) => id)).not.toEqual(other.map(({ id }) => id))
  const moved = one.filter(
    ({ id, choices }) => BUILT_IN.find((each) => each.id === id).choices[0] !== choices[0],
  )
  expect(Math.abs(moved.length - 60)).toBeLessThan(20)
})

test('no question repeats until its pool is spent', () => {
  const asked = met(BUILT_IN, 500)
  for (const difficulty of [1, 2, 3]) {
    const size = BUILT_IN.filter((each) => each.difficulty === difficulty).length
    const ids = asked.filter((each) => each.difficulty === difficulty).map(({ id }) => id)
    expect(ids.length).toBeGreaterThan(2 * size)
    for (let start = 0; start + size <= ids.length; start++)
      expect(new Set(ids.slice(start, start + size)).size).toBe(size)
  }
})

test.each([
  [[1, 2, 3], '112123'],
  [[2, 3], '222223'],
  [[1, 3], '111113'],
  [[1, 2], '112122'],
  [[3], '333333'],
])('with difficulties %j the nearest stand in: %s', (present, sequence) => {
  const asked = met(
    BUILT_IN.filter(({ difficulty }) => present.includes(difficulty)),
    6,
  )
  expect(asked.map(({ difficulty }) => difficulty).join('')).toBe(sequence)
})

test('the local top ten has one row a player, by turns, then advice, then the earlier', () => {
  const scores = choicesLedger.emptySummary()
  const wins = [
    ['Slow', 8, 0],
    ['Advised', 6, 1],
    ['First', 6, 0],
    ['Second', 6, 0],
    [' first', 6, 0],
    ['slow', 7, 3],
  ]
  for (const [name, turns, advice] of [...wins, ...Array.from({ length: 9 }, (_, n) => [`P${n}`, 9, 0])])
    choicesLedger.tally(scores, { name, turns, advice, won: true })
  choicesLedger.tally(scores, { name: 'Loser', turns: 1, advice: 0, won: false })
  expect(
    toScoreRows(scores)
      .map(({ username }) => username)
      .join(),
  ).toBe('First,Second,Advised,slow,P0,P1,P2,P3,P4,P5')
  expect(scores.games).toBe(16)
})

async function start({ actors = {}, ...input } = {}) {
  const clock = new SimulatedClock()
  const actor = createActor(choicesMachine.provide({ actors }), { clock, input: { salt: 'salt', ...input } })
  const results = []
  actor.on('result', ({ data }) => results.push(data))
  const settle = () => new Promise((resolve) => setTimeout(resolve))
  const context = () => actor.getSnapshot().context
  async function send(type, more) {
    actor.send({ type, ...more })
    await settle()
  }
  actor.start()
  await settle()
  return {
    clock,
    results,
    context,
    send,
    state: () => actor.getSnapshot().value.inside ?? actor.getSnapshot().value,
    async answer(times, more) {
      for (let turn = 0; turn < times; turn++) {
        await send('ANSWER', { choice: rightChoice(context().solo.game), ...more })
        await send('NEXT')
      }
    },
  }
}

test('alone, a game resumes after a reload and is recorded once', async () => {
  const game = await start()
  await game.send('NAME', { name: ' Zoë ' })
  await game.send('ADMIN')
  await game.send('LOG_OUT')
  expect(game.state()).toBe('menu')
  await game.send('PLAY')
  await game.answer(2)
  await game.send('ADVICE')
  expect(JSON.stringify(game.context())).not.toContain('"correct":')

  const save = choicesFormat.parseSave(JSON.parse(JSON.stringify(saveOf(game.context()))), 1)
  const again = await start({ save, place: 'game', salt: 'other' })
  expect(again.context().reply).toEqual(game.context().reply)
  await again.answer(4)
  expect([again.state(), again.results]).toEqual([
    { game: 'over' },
    [{ name: 'Zoë', won: true, turns: 6, advice: 1 }],
  ])
})

test('a game that the panel had a hand in is not recorded, and the next is', async () => {
  const game = await start({ place: 'game' })
  await game.answer(1, { fromPanel: true })
  await game.answer(5)
  expect([game.state(), game.results]).toEqual([{ game: 'over' }, []])
  await game.send('NEW_GAME')
  await game.answer(6)
  expect(game.results).toHaveLength(1)
})

test('in a classroom a lost request is sent again, and an expired session leads to the login', async () => {
  const user = { id: '1', username: 'Ann', role: 'student' }
  const requests = []
  let fault
  const game = await start({
    actors: {
      connect: fromPromise(async () => ({ user: null, hasTeacher: true })),
      logIn: fromPromise(async () => user),
      referee: fromPromise(async ({ input }) => {
        requests.push(input.request)
        if (fault) throw fault
        return { reply: (await soloTurn(input)).reply }
      }),
    },
  })
  await game.send('PLAY')
  expect(game.state()).toBe('login')
  await game.send('LOG_IN')
  await game.send('PLAY')
  fault = new Refusal(0, 'Gone.')
  await game.send('ANSWER', { choice: 1 })
  expect(game.state()).toEqual({ game: 'cutOff' })
  fault = new Refusal(401, 'Who?')
  game.clock.increment(2000)
  await game.send('NEXT')
  expect([game.state(), game.context().reply, requests[2]]).toEqual(['login', null, requests[1]])
  expect(saveOf(game.context()).progress).toMatchObject({ game: null, seen: [] })
})
