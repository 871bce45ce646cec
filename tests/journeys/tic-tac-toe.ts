import { parseLink } from '#machines/tic-tac-toe/position.ts'
import { ticTacToeMachine } from '#machines/tic-tac-toe/machine.ts'
import { chooseOpponent, click, fromMenu, inPage, playSquare, see, tick, type } from './driver.ts'
import { pressButton, skipSplash, step } from './steps.ts'

/** The players follow one of these games, which keeps the graph small. */
export const X_WINS = [1, 4, 2, 5, 3]
const TIE = [1, 2, 3, 5, 4, 6, 8, 7, 9]

const configure = (settings, ...actions) => step({ type: 'CONFIGURE', settings }, ...actions)

function moveSteps({ round: { moves } }) {
  const games = [X_WINS, TIE].filter((game) => moves.every((square, ply) => game[ply] === square + 1))
  return games
    .map((game) => game[moves.length])
    .map((name) => step({ type: 'PLAY', square: name - 1 }, playSquare(name)))
}

function steps(snapshot) {
  const { context } = snapshot
  const { settings, round } = context
  if (snapshot.matches('splash'))
    return [step('SKIP', skipSplash), step('xstate.after.splashTime.ticTacToe.splash', tick(1500))]
  if (snapshot.matches('goodbye')) return [step('NEW_GAME', click('button', 'Play again'))]
  if (snapshot.hasTag('over'))
    return [
      step('END_PLAY', click('button', 'End play')),
      step('REVIEW', pressButton('Review'), see('.review-chart')),
    ]
  if (round.undone.length > 0) return [step('REDO', pressButton('Redo'))]
  // The seat's own model follows the computer.
  if (round.origin === 'link' || settings.opponent !== 'friend' || settings.names[0]) return []
  if (round.moves.length > 0) {
    return [
      ...moveSteps(context),
      step('UNDO', pressButton('Undo')),
      step('NEW_GAME', ...fromMenu('New game')),
      step('END_PLAY', ...fromMenu('End play')),
    ]
  }
  return [
    ...moveSteps(context),
    step('HINT', pressButton('Hint'), see('.coach-drawing .star')),
    step(
      'PRACTICE',
      pressButton('Statechart'),
      pressButton('PRACTICE'),
      see('[aria-label="PRACTICE"][aria-disabled="true"]'),
    ),
    step(
      { type: 'LINK', game: parseLink('moves=5', context) },
      inPage(({ location }) => (location.hash = '#/?moves=5')),
    ),
    configure({ opponent: 'easy' }, ...chooseOpponent('easy')),
    configure(
      { names: ['N', ''] },
      ...fromMenu('Players'),
      type('dialog [autofocus]', 'N'),
      click('dialog button', 'Done'),
    ),
  ]
}

export const ticTacToeModel = {
  machine: ticTacToeMachine,
  input: { salt: 'journey' },
  steps,
  key: ({ context: { settings, round } }) => [settings, round.moves, round.undone],
  leftToUnitTests: ['(root): SYNC [changesBoard]', '(root): SYNC', '(root): PROFILE'],
  sight: ({ context: { settings, round } }, event) =>
    event?.type === 'REVIEW'
      ? []
      : [
          see('[data-mark="X"], [data-mark="O"]', round.moves.length),
          ...(settings.names[0] ? [see(`.score [title="${settings.names[0]}"]`)] : []),
        ],
}
