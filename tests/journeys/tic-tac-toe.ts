import { fromPromise } from 'xstate'
import { ticTacToeMachine } from '../../machines/tic-tac-toe/machine.ts'
import { positionOf } from '../../machines/tic-tac-toe/round.ts'
import { chooseOpponent, click, fromMenu, inPage, playSquare, see, tick, type } from './driver.ts'

/** Friends follow one of these games, which keeps the graph small. */
const SCRIPTS = [
  [1, 4, 2, 5, 3],
  [1, 2, 3, 5, 4, 6, 8, 7, 9],
]

const LONGEST_PAUSE = 600

const breakNextWorker = inPage(({ Worker: { prototype } }) => {
  const { postMessage } = prototype
  prototype.postMessage = () => {
    prototype.postMessage = postMessage
    throw new Error('Broken for a test.')
  }
})

const step = (event, ...actions) => ({ event, actions })
const play = (name) => step({ type: 'PLAY', square: name - 1 }, playSquare(name))
const configure = (settings, ...actions) => step({ type: 'CONFIGURE', settings }, ...actions)

function moveSteps({ settings, round: { moves } }) {
  // Where the computer has played, the model cannot know which squares are free.
  if (settings.opponent !== 'friend') return moves.length === 0 ? [play(1)] : []
  const next = SCRIPTS.filter((script) => moves.every((square, ply) => script[ply] === square + 1)).map(
    (script) => script[moves.length],
  )
  return [...new Set([...next, 1])].map(play)
}

function steps(snapshot) {
  const { context } = snapshot
  if (snapshot.matches('splash')) {
    return [
      step({ type: 'SKIP' }, click('.splash')),
      step({ type: 'xstate.after.splashTime.ticTacToe.splash' }, tick(1500)),
    ]
  }
  if (snapshot.matches('goodbye')) return [step({ type: 'NEW_GAME' }, click('button', 'Play again'))]
  if (snapshot.hasTag('over')) return [step({ type: 'END_PLAY' }, click('button', 'End play'))]
  if (snapshot.can({ type: 'RETRY' })) return [step({ type: 'RETRY' }, click('button', 'Try again'))]
  if (snapshot.hasTag('thinking')) {
    const [id] = Object.keys(snapshot.children)
    return [
      step({ type: `xstate.done.actor.${id}`, output: positionOf(context).legal[0] }, tick(LONGEST_PAUSE)),
      step({ type: `xstate.error.actor.${id}`, error: 'broken' }, breakNextWorker, tick(LONGEST_PAUSE)),
    ]
  }
  if (context.round.moves.length > 0) {
    return [
      ...moveSteps(context),
      step({ type: 'NEW_GAME' }, ...fromMenu('New game')),
      step({ type: 'END_PLAY' }, ...fromMenu('End play')),
    ]
  }
  return [
    ...moveSteps(context),
    configure({ opponent: 'easy' }, chooseOpponent('easy')),
    configure({ symbol: 'O' }, click('[aria-label="You play"] [value="O"]')),
    configure(
      { names: ['N', ''] },
      ...fromMenu('Players'),
      type('dialog [autofocus]', 'N'),
      click('dialog button', 'Done'),
    ),
  ]
}

export const ticTacToeModel = {
  machine: ticTacToeMachine.provide({
    actors: { opponent: fromPromise(() => new Promise(() => undefined)) },
  }),
  input: { salt: 'journey' },
  steps,
  key: ({ context: { settings, round } }) => [settings, round.moves],
  sight: ({ context: { settings, round } }) => [
    see('[data-mark="X"], [data-mark="O"]', round.moves.length),
    ...(settings.names[0] ? [see(`.score [title="${settings.names[0]}"]`)] : []),
  ],
}
