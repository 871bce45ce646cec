import { expect, test } from './support/app.ts'

/** Runs in the page. It names the components that a click on a square draws again, before the next frame and after it. */
async function findRedrawn(name) {
  function* listComponents(vnode) {
    if (vnode.component) yield* [vnode.component, ...listComponents(vnode.component.subTree)]
    else if (Array.isArray(vnode.children)) for (const child of vnode.children) yield* listComponents(child)
  }
  const components = [...listComponents(document.getElementById('app')._vnode)]
  async function redrawnBy(wait) {
    const before = components.map(({ subTree }) => subTree)
    await wait()
    return components
      .filter(({ subTree }, index) => subTree !== before[index])
      .map(({ type }) => type.__name ?? type.name)
  }

  const mood = () => document.querySelector('[data-mood]').dataset.mood
  const moodBefore = mood()
  const atOnce = await redrawnBy(async () => document.querySelector(`[data-square="${name}"]`).click())
  const later = await redrawnBy(async () => {
    while (mood() === moodBefore) await new Promise(requestAnimationFrame)
  })
  return { atOnce, later }
}

for (const [moves, square, board] of [
  ['board=classic&moves=5,1,9', '3', ['BoardView', 'GameBoard', 'BoardSquare']],
  // The ring round the last move leaves one square for another.
  [
    'board=19x19x5&moves=h8,i9,g7',
    'k5',
    [
      'BoardView',
      'AsyncComponentWrapper',
      'LargeBoard',
      'GameBoard',
      'BoardSquare',
      'BoardSquare',
      'PlaceButton',
    ],
  ],
])
  test(`a move draws the board first, then the seats and the status, and nothing else: ${moves}`, async ({
    app,
    page,
  }) => {
    await app.open(`#/?${moves}`)
    await expect(app.square(square)).toBeVisible()
    await expect(page.locator('.seat.O [data-mood]')).toHaveAttribute('data-mood', 'ready')
    const { atOnce, later } = await page.evaluate(findRedrawn, square)
    expect(atOnce).toEqual(['PlayScreen', ...board])
    expect(later).toEqual(['ScoreBoard', 'SeatCard', 'SeatCard', 'TurnStatus'])
  })
