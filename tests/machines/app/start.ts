import { assign, createActor, createMachine, fromCallback, fromPromise } from 'xstate'
import { appMachine } from '#machines/app/machine.ts'
import { DEFAULT_PREFERENCES } from '#machines/app/preferences.ts'
import { settle } from '../tic-tac-toe/support.ts'

/** A link's name says how it is read: "bad" is refused, "replacing" would replace the round, and so on. */
const readLink = fromPromise(async ({ input: { link } }) => {
  if (link === 'bad') throw new Error('It is bad.')
  return {
    link,
    events: [{ type: 'LINK' }],
    isScreen: link === 'screen',
    replacesRound: link === 'replacing',
    note: link === 'noted' ? () => 'It is old.' : undefined,
  }
})

/** The app's chart, running a game that only lists the events that it gets, and that throws on BREAK. */
export async function startApp(destination = { game: 'one' }) {
  const games = []
  const commands = []
  const logic = createMachine({
    context: { heard: [] },
    entry: ({ self }) => games.push(self),
    on: {
      BREAK: { actions: assign(() => JSON.parse('{')) },
      '*': { actions: assign({ heard: ({ context, event }) => [...context.heard, event.type] }) },
    },
  })
  const loadGame = fromPromise(async ({ input }) => {
    if (input.id === 'missing') throw new Error('It is missing.')
    return { input: undefined }
  })
  const device = fromCallback(({ receive }) => receive((command) => commands.push(command)))
  /** What the game has to lose is for the test to say. */
  const round = { unfinished: null, restored: [] }
  const clearGame = fromPromise(async ({ input: { game, command } }) => {
    const erased = round.unfinished
    round.unfinished = null
    game.actor.send(command)
    return erased
  })
  const restoreGame = fromPromise(async ({ input }) => {
    if (input.erased === 'unreadable') throw new Error('It is unreadable.')
    round.restored.push(input)
    return { input: undefined }
  })
  const actors = {
    loadGame,
    readLink,
    clearGame,
    restoreGame,
    route: device,
    persistence: device,
    sound: device,
  }
  const spawnGame = assign({
    game: ({ context, spawn }) => ({ id: context.destination.game, actor: spawn(logic) }),
  })
  const app = createActor(appMachine.provide({ actors, actions: { spawnGame } }), {
    input: { destination },
  }).start()
  app.send({ type: 'STORAGE_READY', preferences: DEFAULT_PREFERENCES })
  await settle()
  return {
    app,
    games,
    commands,
    round,
    heard: () => games.at(-1).getSnapshot().context.heard,
    isIn: (state) => app.getSnapshot().matches(state),
    async send(type, rest = {}) {
      app.send({ type, ...rest })
      await settle()
    },
  }
}
