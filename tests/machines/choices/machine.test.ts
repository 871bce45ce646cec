import { expect, test } from 'vitest'
import { fromPromise } from 'xstate'
import { describeFailure } from '#games/choices/text/describe/failures.ts'
import { choicesFormat, toSave } from '#machines/choices/format.ts'
import { choicesMachine } from '#machines/choices/machine.ts'
import { playSolo } from '#machines/choices/solo.ts'
import guides from '#games/choices/guide.ts'
import { connectAs, listener, refusal, rightChoice, settle, start } from './support.ts'

const ANN = { id: '1', username: 'Ann', role: 'student' }
const credentials = { username: 'Ann', password: 'a secret' }

test('every state of every chart has a description', () => {
  const statesIn = (node) => [node, ...Object.values(node.states).flatMap(statesIn)]
  const chartsIn = (machine) => [
    machine,
    ...Object.values(machine.implementations.actors)
      .filter((logic) => logic.root)
      .flatMap(chartsIn),
  ]
  const charts = chartsIn(choicesMachine)
  expect(charts).toHaveLength(12)
  const states = charts.flatMap(({ root }) => statesIn(root))
  expect(states.filter(({ description }) => !description).map(({ id }) => id)).toEqual([])
})

test('alone, a game resumes after a reload and is recorded once', async () => {
  const game = await start()
  await game.send('RENAME', { name: ' Zoë ' })
  await game.send('ADMIN')
  await game.send('LOG_OUT')
  expect(game.state()).toBe('menu')
  await game.send('PLAY')
  await game.answer(2)
  await game.send('ADVICE')
  const shownInPanel = [game.context(), game.turn()]
    .flatMap(Object.entries)
    .filter(([key]) => !guides.choices.isSecret(`context.${key}`))
  expect(JSON.stringify(shownInPanel)).not.toContain('"correct":')

  const save = choicesFormat.parseSave(JSON.parse(JSON.stringify(toSave(game.context()))), 1)
  const again = await start({ save, screen: 'game', salt: 'other' })
  expect(again.turn().reply).toEqual(game.turn().reply)
  await again.answer(4)
  expect([again.state(), again.results]).toEqual([
    { game: 'over' },
    [{ name: 'Zoë', won: true, turns: 6, advice: 1 }],
  ])
  expect(again.can('PRACTICE')).toBe(false)
})

test('a practice game is not recorded, and the next is', async () => {
  const game = await start({ screen: 'game' })
  await game.send('PRACTICE')
  expect([game.can('PRACTICE'), toSave(game.context()).progress.counts]).toEqual([false, false])
  await game.answer(6)
  expect([game.state(), game.results]).toEqual([{ game: 'over' }, []])
  await game.send('NEW_GAME')
  await game.answer(6)
  expect(game.results).toHaveLength(1)
})

test('in a classroom a lost request is sent again, and an expired session leads to the login', async () => {
  const requests = []
  let fault
  const game = await start({
    actors: {
      connect: connectAs(null),
      logIn: fromPromise(async () => ANN),
      playTurn: fromPromise(async ({ input: { solo, request, salt } }) => {
        requests.push(request)
        if (fault) throw fault
        return { reply: playSolo(solo, request, salt).reply }
      }),
    },
  })
  await game.send('PLAY')
  expect(game.state()).toBe('login')
  await game.send('LOG_IN', { credentials })
  await game.send('PLAY')
  expect(game.can('PRACTICE')).toBe(false)
  fault = refusal(undefined, 'unreachable')
  await game.send('ANSWER', { choice: 1 })
  expect(game.state()).toEqual({ game: 'retrying' })
  fault = refusal(401, 'notLoggedIn')
  game.clock.increment(2000)
  await settle()
  expect([game.state(), game.child('turns'), requests[2]]).toEqual(['login', undefined, requests[1]])
  expect(toSave(game.context()).progress).toMatchObject({ game: null, seen: [] })

  fault = refusal(409, 'noQuestions')
  await game.send('LOG_IN', { credentials })
  await game.send('PLAY')
  expect([game.state(), game.turn().failure.code]).toEqual([{ game: 'noQuestions' }, 'noQuestions'])
  fault = undefined
  game.clock.increment(5000)
  await settle()
  expect([game.state(), game.turn().failure]).toEqual([{ game: 'asking' }, null])
})

test('a game whose class has run out of questions explains the last answer, waits, and goes on', async () => {
  let isEmpty = false
  const requests = []
  const game = await start({
    screen: 'game',
    actors: {
      connect: connectAs(ANN),
      playTurn: fromPromise(async ({ input: { solo, request, salt } }) => {
        requests.push(request.type)
        const turn = playSolo(solo, request, salt)
        const waiting = { question: null, waiting: { code: 'noQuestions' } }
        return { ...turn, reply: { ...turn.reply, ...(isEmpty && waiting) } }
      }),
    },
  })
  isEmpty = true
  await game.send('ANSWER', { choice: 0 })
  expect(game.state()).toEqual({ game: 'explaining' })
  await game.send('NEXT')
  expect([game.state(), game.turn().failure.code]).toEqual([{ game: 'noQuestions' }, 'noQuestions'])
  isEmpty = false
  game.clock.increment(5000)
  await settle()
  expect([game.state(), requests]).toEqual([{ game: 'asking' }, ['restore', 'answer', 'view', 'resume']])
})

test('in a classroom, Next asks again, so a question that was withdrawn meanwhile is not shown', async () => {
  const replacement = { text: 'Another', choices: [{ text: 'Yes' }, { text: 'No' }] }
  const game = await start({
    screen: 'game',
    actors: {
      connect: connectAs(ANN),
      playTurn: fromPromise(async ({ input: { solo, request, salt } }) => {
        const turn = playSolo(solo, request, salt)
        return request.type === 'view' ? { reply: { ...turn.reply, question: replacement } } : turn
      }),
    },
  })
  await game.send('ANSWER', { choice: 0 })
  await game.send('NEXT')
  expect([game.state(), game.turn().reply.question]).toEqual([{ game: 'asking' }, replacement])
})

test('the history hears of each screen, and of no menu on the way back from a reload', async () => {
  const heard = []
  const game = await start({ screen: 'game', actors: { history: listener(heard) } })
  await game.send('SCORES')
  await game.send('MENU')
  expect(heard.map(({ screen }) => screen)).toEqual(['game', 'scores', null])
})

test('the history can jump from any screen to another, but not to the teacher’s pages for a pupil', async () => {
  const heard = []
  const game = await start({ screen: 'scores', actors: { history: listener(heard) } })
  await game.send('MENU', { goOnTo: 'game' })
  expect([game.state(), game.turn().request]).toEqual([{ game: 'asking' }, { type: 'resume' }])
  await game.send('END_PLAY')
  await game.send('MENU', { goOnTo: 'scores' })
  await game.send('MENU', { goOnTo: 'admin' })
  expect(heard.map(({ screen }) => screen)).toEqual(['scores', 'game', 'scores', null])
})

test('a login that runs out at the top ten leads to the login, and then to the menu', async () => {
  const game = await start({
    screen: 'scores',
    actors: {
      connect: connectAs(ANN),
      logIn: fromPromise(async () => ANN),
      fetchScores: fromPromise(() => Promise.reject(refusal(401, 'notLoggedIn'))),
    },
  })
  await settle()
  expect(game.state()).toBe('login')
  await game.send('LOG_IN', { credentials })
  expect(game.state()).toBe('menu')
})

test('the other tabs hear of a login and a logout, and the context never holds the password', async () => {
  const heard = []
  const game = await start({
    actors: {
      tabs: listener(heard),
      connect: connectAs(null),
      logIn: fromPromise(async () => ANN),
      logOut: fromPromise(async () => undefined),
    },
  })
  await game.send('LOG_IN', { credentials })
  expect(JSON.stringify(game.context())).not.toContain(credentials.password)
  await game.send('LOG_OUT')
  expect([game.state(), heard.length]).toEqual(['login', 2])
  expect(JSON.stringify(game.context())).not.toContain('Ann')
})

test('a classroom’s top ten refreshes, and stays on screen when a refresh fails', async () => {
  const rows = [{ position: 1, username: 'Ann', score: 6 }]
  const replies = [[], rows]
  const fetchScores = fromPromise(async () => replies.shift() ?? Promise.reject(refusal(500, 'serverError')))
  const game = await start({ screen: 'scores', actors: { connect: connectAs(ANN), fetchScores } })
  expect(game.context().scores).toEqual([])
  for (const failure of [null, { code: 'serverError', status: 500 }]) {
    game.clock.increment(5000)
    await settle()
    expect(game.context()).toMatchObject({ scores: rows, failure })
  }
})

const reread = (save) => choicesFormat.parseSave(JSON.parse(JSON.stringify(save)), 1)

async function playAs(game, name) {
  await game.send('MENU')
  await game.send('RENAME', { name })
  await game.send('PLAY')
}

test('a new name starts its own game, and the earlier player finds theirs in any tab', async () => {
  const game = await start()
  await playAs(game, 'Ann')
  await game.answer(5)
  const annsGame = game.turn().reply.id
  await playAs(game, 'Ben')
  expect(game.turn().reply).toMatchObject({ turn: 0, reputation: 50 })
  expect(game.turn().reply.id).not.toBe(annsGame)

  const { extract, insert } = choicesFormat.profile
  const otherTab = await start({
    save: reread(insert(undefined, extract(toSave(game.context())))),
    salt: 'b',
  })
  await playAs(otherTab, 'ann ')
  await otherTab.answer(1)
  expect(otherTab.results).toEqual([{ name: 'ann', won: true, turns: 6, advice: 0 }])
  expect(otherTab.context().settings.kept).toEqual([])
})

test('a name from another tab does not take over the game on screen', async () => {
  const game = await start()
  await playAs(game, 'Ann')
  await game.send('PROFILE', { save: choicesFormat.profile.insert(toSave(game.context()), { name: 'Ben' }) })
  await game.answer(6)
  expect([game.context().settings.name, game.results[0].name]).toEqual(['Ben', 'Ann'])
})

test('the game in an older save stays with the name in that save', () => {
  const save = {
    settings: { name: 'Ann', hadClassroom: false },
    progress: { game: null, seen: [], counts: true },
  }
  const { insert } = choicesFormat.profile
  expect(insert(insert(reread(save), {}), { name: 'Ben' }).progress.player).toBe('Ann')
})

test('a reload on the winning answer shows the win, and does not record it again', async () => {
  const game = await start({ screen: 'game' })
  await game.answer(5)
  await game.send('ANSWER', { choice: rightChoice(game.context().solo.game) })
  const again = await start({ save: reread(toSave(game.context())), screen: 'game', salt: 'other' })
  expect([again.state(), again.turn().reply.outcome, again.results]).toEqual([{ game: 'over' }, 'won', []])
  await again.send('MENU')
  await again.send('PLAY')
  expect([again.state(), again.turn().reply.turn]).toEqual([{ game: 'asking' }, 0])
})

test('in a classroom, a reload asks for the game that was on screen', async () => {
  const requests = []
  const playTurn = fromPromise(async ({ input: { solo, request, salt } }) => {
    requests.push(request)
    return { reply: playSolo(solo, request, salt).reply }
  })
  const actors = { connect: connectAs(ANN), playTurn }
  const game = await start({ actors, screen: 'game' })
  await start({ actors, screen: 'game', save: reread(toSave(game.context())) })
  expect(requests[1]).toEqual({ type: 'restore', game: game.turn().reply.id })
})

test('an update waits for the login and the teacher’s pages, but not for the menu', async () => {
  const game = await start({
    actors: {
      connect: connectAs(null),
      logIn: fromPromise(async () => ({ ...ANN, role: 'teacher' })),
    },
  })
  expect(game.isUnsaved()).toBe(true)
  await game.send('LOG_IN', { credentials })
  expect(game.isUnsaved()).toBe(false)
  await game.send('ADMIN')
  expect(game.isUnsaved()).toBe(true)
})

test('an unforeseen error is reported in the catalogue’s words, not its own', async () => {
  const logIn = fromPromise(async () => JSON.parse('<html>'))
  const game = await start({ actors: { connect: connectAs(null), logIn } })
  await game.send('LOG_IN', { credentials })
  expect(describeFailure(game.context().failure)).toBe('Something went wrong on this page.')
})

test('the goodbye knows where the player stood, after the turns have stopped', async () => {
  const game = await start({ screen: 'game' })
  await game.answer(2)
  const { reputation } = game.turn().reply
  await game.send('END_PLAY')
  expect([game.child('turns'), game.context().standing]).toEqual([undefined, { reputation, turn: 2 }])
})

test('the turns take only the choices on offer, and advice once', async () => {
  const game = await start({ screen: 'game' })
  const can = (event) => game.child('turns').getSnapshot().can(event)
  expect([0, 9].map((choice) => can({ type: 'ANSWER', choice }))).toEqual([true, false])
  await game.send('ADVICE')
  expect([can({ type: 'ADVICE' }), can({ type: 'NEXT' })]).toEqual([false, false])
})

test('logging out with unsaved work takes a second, different button', async () => {
  const game = await start({
    actors: { connect: connectAs(ANN), logOut: fromPromise(async () => undefined) },
    guards: { wouldLoseWork: () => true },
  })
  await game.send('LOG_OUT')
  await game.send('LOG_OUT')
  expect(game.state()).toEqual({ menu: 'warning' })
  await game.send('LOG_OUT_ANYWAY')
  expect(game.state()).toBe('login')
})
