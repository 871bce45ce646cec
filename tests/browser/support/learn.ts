import { bestSquares, freeSquares } from '../../machines/tic-tac-toe/learn/minimax.ts'
import { expect } from './app.ts'

const stateOf = (app) => app.page.locator('html').getAttribute('data-state')

/** Opens Learn with the page's clock stopped, so that each passing state can be looked at. */
export async function openLearn(app, lesson = '') {
  await app.stopClock()
  await app.page.goto(`${app.url}#/?learn=${lesson}`)
  await expect(app.dialog.getByRole('status')).toBeVisible()
  return app
}

/** Runs the clock until the lesson is in this state. Each run is shorter than any of the lesson's waits. */
export async function runUntil(app, state) {
  while (!(await stateOf(app)).includes(`learn.open.lesson.${state}`)) await app.page.clock.runFor(650)
}

/** The names of the right and the wrong squares for X, by the tests' own minimax. */
export async function judgeSquares(app) {
  const marks = [...(await app.marks())]
  const [own, theirs] = ['X', 'O'].map((mark) => [...marks.keys()].filter((square) => marks[square] === mark))
  const [first, second] = own.length === theirs.length ? [own, theirs] : [theirs, own]
  const moves = first.flatMap((square, turn) => [square, ...second.slice(turn, turn + 1)])
  const right = bestSquares(moves)
  const wrong = freeSquares(moves).filter((square) => !right.includes(square))
  return { right: right.map((square) => square + 1), wrong: wrong.map((square) => square + 1) }
}

/** Waits for the player's turn, and presses the key of a right or a wrong square. */
export async function playWhenAsked(app, kind = 'right') {
  await runUntil(app, 'yourTurn.thinking')
  const [square] = (await judgeSquares(app))[kind]
  await app.press(square)
  return square
}
