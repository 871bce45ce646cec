import { coachMachine } from '#machines/tic-tac-toe/coach/machine.ts'
import { DEFAULT_SETTINGS } from '#machines/tic-tac-toe/players.ts'
import { newRound } from '#machines/tic-tac-toe/round.ts'
import { click, hear, playSquare, see } from './driver.ts'
import { breakNextWorker, done, failed, neverEnding, pressButton, skipSplash, step } from './steps.ts'
import { X_WINS } from './tic-tac-toe.ts'

const game = {
  settings: DEFAULT_SETTINGS,
  round: { ...newRound('journey', DEFAULT_SETTINGS), moves: X_WINS.map((name) => name - 1) },
}

/** The coach answers by itself, so the steps that end an analysis only wait for what it says. */
function steps(snapshot) {
  const failure = { ...step(failed(snapshot), hear('could not be reached')), arrange: [breakNextWorker] }
  if (snapshot.matches('idle')) {
    return [
      step({ type: 'HINT', game }, pressButton('Hint')),
      step({ type: 'REVIEW', game, source: 'present' }, ...X_WINS.map(playSquare), pressButton('Review')),
    ]
  }
  if (snapshot.matches({ hinting: 'analysing' }))
    return [step(done(snapshot, {}), see('.coach-drawing .star')), failure]
  if (snapshot.matches({ hinting: 'ready' }))
    return [step({ type: 'HINT', game }, pressButton('Hint')), step('TURN_OVER', playSquare(1))]
  if (snapshot.matches({ hinting: 'failed' }))
    return [step({ type: 'HINT', game }, pressButton('Hint'), see('.coach-drawing .star'))]
  if (snapshot.matches({ reviewing: 'failed' }))
    return [step('RETRY', click('button', 'Try again'), hear('This lost the game'))]
  if (snapshot.matches({ reviewing: 'analysing' }))
    return [step(done(snapshot, {})), ...(snapshot.context.judgements.length === 0 ? [failure] : [])]
  if (snapshot.matches({ reviewing: 'exploring' }))
    return [step('RETURN', click('button', 'Back to the game'), hear('This lost the game'))]
  if (!snapshot.matches({ reviewing: 'ready' })) return []
  // This game is lost at its second move, which is where its review opens.
  const opening = [hear('This lost the game'), see('.review-chart .mistake')]
  return [
    step({ type: 'SHOW', move: 3 }, ...opening, pressButton('Next move'), hear('Move 3')),
    step(
      { type: 'EXPLORE', variation: { moves: [0, 3, 8], shown: 3 } },
      ...opening,
      playSquare(9),
      hear('exploring'),
    ),
    step('CLOSE', click('button', 'Done')),
  ]
}

export const coachModel = {
  machine: coachMachine.provide({ actors: { findHint: neverEnding, judge: neverEnding } }),
  input: { game },
  prefix: 'coach.',
  prelude: [skipSplash],
  steps,
  key: ({ context }) => context.judgements.length,
  sight(snapshot) {
    if (snapshot.matches({ hinting: 'analysing' }) || snapshot.matches({ reviewing: 'analysing' }))
      return null
    return snapshot.matches('idle')
      ? [see('.coach-drawing, .review-chart', 0)]
      : [see('.review-chart', Number(snapshot.matches('reviewing')))]
  },
  leftToUnitTests: [
    'hinting.analysing: after 15 s',
    'reviewing: MOVED_ON [isPresentGame]',
    'reviewing.analysing: after 15 s',
  ],
}
