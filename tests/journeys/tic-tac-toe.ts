import { ticTacToeMachine } from '#machines/tic-tac-toe/machine.ts'
import { parsePosition } from '#machines/tic-tac-toe/position.ts'
import { click, fromMenu, inPage, playSquare, see, tick, type } from './driver.ts'
import { pressButton, skipSplash, step } from './steps.ts'

/** The players follow one of these games, which keeps the graph small. */
export const X_WINS = [1, 4, 2, 5, 3]
const TIE = [1, 2, 3, 5, 4, 6, 8, 7, 9]

const review = (...actions) => step('REVIEW', ...actions, see('.review-chart'))

function moveSteps({ moves }) {
  const games = [X_WINS, TIE].filter((game) => moves.every((square, ply) => game[ply] === square + 1))
  return games
    .map((game) => game[moves.length])
    .map((name) => step({ type: 'PLAY', square: name - 1 }, playSquare(name)))
}

function steps(snapshot) {
  const { round } = snapshot.context
  if (snapshot.matches('splash'))
    return [step('SKIP', skipSplash), step('xstate.after.1.5 s on screen.ticTacToe.splash', tick(1500))]
  if (snapshot.matches('goodbye')) return [step('NEW_GAME', click('button', 'Play again'))]
  if (snapshot.hasTag('over'))
    return [step('END_PLAY', click('button', 'End play')), review(pressButton('Review'))]
  if (round.undone.length > 0) return [step('REDO', pressButton('Redo'))]
  if (round.origin === 'link') return []
  if (round.moves.length > 0) {
    return [
      ...moveSteps(round),
      review(pressButton('Review')),
      step('UNDO', pressButton('Undo')),
      step('NEW_GAME', ...fromMenu('New game')),
      step('END_PLAY', ...fromMenu('End play')),
    ]
  }
  return [
    ...moveSteps(round),
    step('HINT', pressButton('Hint'), see('.coach-drawing .star')),
    step(
      'PRACTICE',
      pressButton('Statechart'),
      pressButton('PRACTICE'),
      see('[aria-label="PRACTICE"][data-dimmed]'),
    ),
    step(
      { type: 'LOAD', round: parsePosition('moves=5') },
      inPage(({ location }) => (location.hash = '#/?moves=5')),
    ),
    // The seat's own model chooses the computer, and follows it.
    step(
      { type: 'CONFIGURE', settings: { names: ['N', ''] } },
      ...fromMenu('Players and board'),
      type('.player-fields > label:first-child input', 'N'),
      click('dialog button', 'Done'),
      see('.score [title="N"]'),
    ),
  ]
}

export const ticTacToeModel = {
  machine: ticTacToeMachine,
  input: { salt: 'journey' },
  steps,
  key: ({ context: { round } }) => [round.moves, round.undone],
  sight: ({ context: { round } }, event) =>
    event?.type === 'REVIEW' ? [] : [see('[data-mark="X"], [data-mark="O"]', round.moves.length)],
}
