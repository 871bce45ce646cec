import { App, expect, test as base, X_WINS } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { databaseFixture, plantDatabase, storedIn } from './support/database.ts'
import { exchange, inviteByLink, openLink, takeLink } from './support/friends.ts'
import { expectLargeEnough } from './support/sizes.ts'

/** A second person's browser, which shares nothing with the first. */
const test = base.extend({
  friend: async ({ browser, host, app }, use) => {
    const context = await browser.newContext()
    context.on('weberror', (error) => app.faults.push(error.error().message))
    await use(new App(await context.newPage(), host.url))
    await context.close()
  },
})

/** Opens a link as a messenger does, in a new tab of the same browser. */
const openInNewTab = async ({ page, url }, link) =>
  openLink(new App(await page.context().newPage(), url), link)

test('two people play by link in new tabs, and agree on the winners and the score', async ({
  app: ann,
  friend: ben,
}) => {
  await Promise.all([ann.open(), ben.open()])
  await Promise.all([ann.rename('Ann', 'Ben'), ben.rename('Ben', 'Ann')])
  await inviteByLink(ann)
  const winning = await exchange([ann, ben], X_WINS, openInNewTab)
  const [bensTab] = await Promise.all([openInNewTab(ben, winning), openInNewTab(ben, winning)])

  // Ann's first tab has followed the match.
  for (const each of [ann, bensTab]) {
    await expect(each.status).toContainText('Ann wins')
    await expect(each.score).toContainText(/Ann: 1.*Ben: 0/s)
    await each.hasPlayed(1)
  }

  // The same moves count again. Ann never opens the last link, and learns the result from the next rematch.
  await bensTab.button('Rematch').click()
  await exchange([bensTab, ann], X_WINS)
  await expectLargeEnough(bensTab.page, 'the end of a game by link')
  // Enter, which otherwise starts a new game, must not leave the match.
  await bensTab.square(9).press('Enter')
  await bensTab.button('Rematch').click()
  await openLink(ann, await takeLink(bensTab))
  await expect(ann.status).toContainText(/Ben wins.*asks for a rematch/)
  await ann.hasMarks('OOOXX....')
  await ann.button('Rematch').click()
  await expect(ann.status).toContainText('Your turn')
  for (const each of [ann, bensTab]) {
    await each.hasMarks('.........')
    await expect(each.score).toContainText(/Ann: 1.*Ben: 1/s)
    await each.hasPlayed(2)
  }
})

test('a link that is stale, altered or one’s own is explained, and no tab keeps an old position', async ({
  app,
  friend,
  newTab,
}) => {
  await app.open()
  await inviteByLink(app)
  await app.play(9)
  await app.button('Undo').click()
  await app.play(1)
  await expectAccessible(app.page, 'a move to send')
  const first = await takeLink(app)
  await expect(app.button('Undo')).toBeDisabled()
  await expect(app.status).toContainText('Waiting for your friend’s link')

  const ownTab = await openInNewTab(app, first)
  await expect(ownTab.alert).toContainText('your own link')
  await ownTab.press(5)
  await ownTab.hasMarks('X........')

  await openLink(friend, `${first}&utm_source=chat`)
  await friend.play(5)
  const reply = await takeLink(friend)
  await openLink(app, reply.slice(0, -2))
  await expect(app.alert).toContainText('cut short or altered')
  await app.hasMarks('X........')

  // This tab closes at the old position, and the match outlives New game in the other.
  await ownTab.page.goto('about:blank')
  await openLink(app, reply)
  await expect(app.alert).toBeHidden()
  await app.play(2)
  await app.choose('New game')
  await (await newTab()).hasMarks('XX..O....')
  await openLink(app, first)
  await expect(app.alert).toContainText('earlier in your match')
  await app.hasMarks('XX..O....')
})

test('with storage blocked, the open tab still keeps its seat', async ({ app, friend, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }))
  await app.open()
  await inviteByLink(app)
  await app.play(1)
  const link = await takeLink(app)
  await app.choose('New game')
  await openLink(app, link)
  await expect(app.alert).toContainText('your own link')
  await openLink(friend, link)
  await friend.play(5)
  await openLink(app, await takeLink(friend))
  await app.play(2)
  await app.hasMarks('XX..O....')
})

test('old matches are forgotten, and copies of one match do not crowd out another round', async ({ app }) => {
  const settings = { board: 'classic', names: ['', ''], symbol: 'X', opponent: 'friend', starts: 'X' }
  const save = (id, at) => {
    const progress = { id, first: 'X', moves: '5', undone: '', assisted: false, counts: true }
    return { version: 1, at, settings, progress, profileApart: true }
  }
  const inMatch = ({ progress, ...rest }, id) => ({
    ...rest,
    progress: { ...progress, match: { kind: 'link', id, game: 1, mark: 'X' } },
  })
  const fixture = databaseFixture(1)
  const numbers = (length) => Array.from({ length }, (_, index) => index + 1)
  fixture.stores.preferences.records = numbers(100).map((at) => [
    `matches/${at}`,
    { version: 1, at, value: inMatch(save('kept', at), String(at)) },
  ])
  fixture.stores.saves.records = numbers(13).map((at) => [
    `tic-tac-toe/${at}`,
    save(at === 1 ? 'other' : 'copy', at),
  ])
  await plantDatabase(app, fixture)
  await app.open()
  const times = async (store) => (await storedIn(app, store)).map(({ at }) => at).sort((a, b) => a - b)
  await expect.poll(() => times('saves')).toEqual([1, 13])

  await app.choose('New game')
  await inviteByLink(app)
  await expect.poll(() => times('matches')).toEqual([...numbers(100).slice(1), expect.any(Number)])
})
