import { fromPromise } from 'xstate'
import { parseLink } from '#machines/tic-tac-toe/link.ts'
import { ticTacToeMachine } from '#machines/tic-tac-toe/machine.ts'
import { currentPosition } from '#machines/tic-tac-toe/round.ts'
import { chooseOpponent, click, fromMenu, hear, inPage, playSquare, see, tick, type } from './driver.ts'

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

const press = (type, name, rest = {}) => step({ type, ...rest }, click(`button[aria-label="${name}"]`))
const follow = (context) =>
  step(
    { type: 'LINK', link: parseLink('moves=5', context) },
    inPage(({ location }) => (location.hash = '#/?moves=5')),
  )

/** The coach answers by itself, so these steps only wait for what it says. */
function coachSteps(snapshot, answer) {
  const [id] = Object.keys(snapshot.children)
  if (!id || snapshot.context.advice.judgements) return []
  const failure = step({ type: `xstate.error.actor.${id}`, error: 'broken' }, hear('could not be reached'))
  return [
    step({ type: `xstate.done.actor.${id}`, output: { summary: 'said' } }, answer),
    { ...failure, arrange: [breakNextWorker] },
  ]
}

function reviewSteps(snapshot) {
  const { advice, shown } = snapshot.context
  const reviewed = hear('This lost the game')
  if (shown !== undefined)
    return [step({ type: 'REPLAY', ply: shown - 1 }, click('button', 'Retry this move'))]
  // The first script is lost at its second move, which is where its review opens.
  if (advice.summary === 'said')
    return [press('SHOW', 'Next move', { ply: 3 }), step({ type: 'BACK' }, click('button', 'Done'))]
  return [
    ...coachSteps(snapshot, reviewed),
    step({ type: 'PROGRESS', advice: { judgements: [] } }, see('.review-chart .mistake', 1)),
  ]
}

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
  if (snapshot.hasTag('over')) {
    return [step({ type: 'END_PLAY' }, click('button', 'End play')), press('REVIEW', 'Review')]
  }
  if (snapshot.matches('reviewing'))
    return snapshot.context.round.moves.length === SCRIPTS[0].length ? reviewSteps(snapshot) : []
  if (snapshot.matches('askingFirst')) {
    return [
      step({ type: 'ACCEPT' }, click('button', 'Open the link')),
      step({ type: 'BACK' }, click('button', 'Keep my game')),
    ]
  }
  if (snapshot.matches('playing.xTurn.hinted') || snapshot.matches('playing.oTurn.hinted')) {
    const hinted = see('.note', currentPosition(context).legal.length)
    return [...moveSteps(context), press('HINT', 'Hint'), ...coachSteps(snapshot, hinted)]
  }
  if (context.round.undone.length > 0) return [press('REDO', 'Redo')]
  if (context.round.id.startsWith('link')) return []
  if (snapshot.can({ type: 'RETRY' })) return [step({ type: 'RETRY' }, click('button', 'Try again'))]
  if (snapshot.hasTag('thinking')) {
    const [id] = Object.keys(snapshot.children)
    return [
      step({ type: `xstate.done.actor.${id}`, output: currentPosition(context).legal[0] }, tick(LONGEST_PAUSE)),
      step({ type: `xstate.error.actor.${id}`, error: 'broken' }, breakNextWorker, tick(LONGEST_PAUSE)),
    ]
  }
  if (context.round.moves.length > 0) {
    return [
      ...moveSteps(context),
      ...(context.round.moves.length === 1
        ? [press('HINT', 'Hint'), press('UNDO', 'Undo'), follow(context)]
        : []),
      step({ type: 'NEW_GAME' }, ...fromMenu('New game')),
      step({ type: 'END_PLAY' }, ...fromMenu('End play')),
    ]
  }
  return [
    ...moveSteps(context),
    press('HINT', 'Hint'),
    follow(context),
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

const never = fromPromise(() => new Promise(() => undefined))

export const ticTacToeModel = {
  machine: ticTacToeMachine.provide({
    actors: { opponent: never, coach: never },
  }),
  input: { salt: 'journey' },
  steps,
  key: ({ context: { settings, round, advice, shown } }) => [
    settings,
    round.moves,
    round.undone,
    advice,
    shown,
  ],
  sight: ({ value, context: { settings, round } }) => [
    value === 'reviewing'
      ? see('.review-chart')
      : see('[data-mark="X"], [data-mark="O"]', round.moves.length),
    ...(settings.names[0] ? [see(`.score [title="${settings.names[0]}"]`)] : []),
  ],
}
