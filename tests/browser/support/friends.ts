import { App, expect, test as base } from './app.ts'

export const test = base.extend({
  /** Opens the site in a profile of its own, which shares nothing with the others. */
  newDevice: async ({ browser, host, app }, use) => {
    const contexts = []
    await use(async (hash = '') => {
      const context = await browser.newContext()
      contexts.push(context)
      context.on('weberror', (error) => app.faults.push(error.error().message))
      return new App(await context.newPage(), host.url).open(hash)
    })
    for (const context of contexts) await context.close()
  },
})

async function invite(app, way) {
  await app.choose('Invite a friend')
  await app.button(way).click()
}

export async function inviteByLink(app) {
  await invite(app, 'Play by link')
  await app.isIn('overlay.closed')
}

/** Presses Send your move, and returns the link's part from the `#` on. */
export async function takeLink(app) {
  await app.button('Send your move').click()
  const link = await app.page.getByRole('textbox', { name: 'Link' }).inputValue()
  await app.button('Done').click()
  return new URL(link).hash
}

export async function openLink(app, link) {
  await app.open(link)
  await expect(app.page).toHaveURL(/#\/$/)
  await app.isIn('overlay.closed')
  return app
}

/** Plays the squares in turn, and opens every link but the last, which it returns. */
export async function exchange(players, squares, open = openLink) {
  let link
  for (const [ply, square] of squares.entries()) {
    const mover = link ? await open(players[ply % 2], link) : players[0]
    await mover.play(square)
    link = await takeLink(mover)
  }
  return link
}

/** Starts a room, and returns the invitation from its `#` on. */
export async function inviteLive(app) {
  await invite(app, 'Play live')
  return new URL(await app.dialog.getByRole('textbox', { name: 'Link' }).inputValue()).hash
}

/** The players of a live game take turns, each once their board shows the move before. */
export async function takeTurns(players, squares) {
  for (const [ply, square] of squares.entries()) {
    await expect(players[ply % 2].status).toContainText('Your turn')
    await players[ply % 2].play(square)
    await expect(players[1 - (ply % 2)].square(square)).toHaveAttribute('data-mark', /X|O/)
  }
}

/** The points are X's wins, O's wins and the ties. */
export async function showScore(devices, ...points) {
  for (const { score } of devices) await expect(score.locator('strong')).toHaveText(points.map(String))
}
