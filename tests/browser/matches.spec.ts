import { expect, X_WINS } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import {
  exchange,
  inviteByLink,
  inviteLive,
  openLink,
  showScore,
  takeLink,
  takeTurns,
  test,
} from './support/friends.ts'
import { expectLargeEnough } from './support/sizes.ts'

async function winAsX(app) {
  await app.play(...X_WINS)
  await app.button('Play again').click()
}

async function nameFriend(app, name) {
  await app.choose('Players and board')
  await app.dialog.getByRole('textbox', { name: 'Your friend’s name' }).fill(name)
  await app.button('Done').click()
}

async function resign(app) {
  await app.button('Resign').click()
  await app.dialog.getByRole('button', { name: 'Resign' }).click()
}

const pastGames = (app) => app.page.getByRole('button', { name: /^Review/ })
const matchesUnderWay = (app) =>
  app.page.getByRole('region', { name: 'Matches under way' }).getByRole('button')

test('wins stay with the player who changes their mark', async ({ app, page }) => {
  await app.open()
  await winAsX(app)
  await winAsX(app)
  await app.choose('Players and board')
  await page.getByRole('radiogroup', { name: 'Your symbol' }).getByRole('radio').last().check()
  await app.button('Done').click()
  await expect(app.score).toContainText(/Player 2: 0.*Player 1: 2/s)
  await expect(page.locator('[data-score=O]')).toHaveText('2')

  await app.play(...X_WINS)
  await app.reload()
  await expect(app.score).toContainText(/Player 2: 1.*Player 1: 2/s)
  await app.choose('Past games')
  await expect(pastGames(app)).toHaveText([/Player 2 won/, /Player 1 won/, /Player 1 won/])
})

test('a new name keeps the score, someone new starts it again, and a known name brings theirs back', async ({
  app,
  page,
  newTab,
}) => {
  await app.open()
  await winAsX(app)
  await app.rename('Ann', 'Bob')
  await expect(app.score).toContainText(/Ann: 1.*Bob: 0/s)
  await winAsX(app)

  await app.choose('Players and board')
  const friend = app.dialog.getByRole('textbox', { name: 'Your friend’s name' })
  await friend.clear()
  await friend.pressSequentially('Kat')
  await expect(app.score).toContainText(/Ann: 2.*Kat: 0/s)
  await page.getByRole('checkbox', { name: 'Kat is someone new' }).check()
  await friend.fill('Cat')
  await expectAccessible(page, 'a new name')
  await app.button('Done').click()
  await expect(app.score).toContainText(/Ann: 0.*Cat: 0/s)
  await winAsX(app)

  const other = await newTab()
  await expect(other.score).toContainText(/Ann: 1.*Cat: 0/s)
  await nameFriend(app, 'Bob')
  for (const { score } of [app, other]) await expect(score).toContainText(/Ann: 2.*Bob: 0/s)
})

test('each match by link has its own friend and score, and Invite a friend lists those under way', async ({
  app: ann,
  newDevice,
}) => {
  const [bob, cat] = await Promise.all([newDevice(), newDevice(), ann.open()])
  await ann.rename('Ann', 'Dad')
  await winAsX(ann)

  await inviteByLink(ann)
  await expect(ann.score).toContainText(/Ann: 0.*Friend: 0/s)
  await nameFriend(ann, 'Bob')
  const bobsWin = await exchange([ann, bob], [1, 4, 2, 5, 9, 6])
  await inviteByLink(ann)
  await nameFriend(ann, 'Cat')
  await ann.play(5)
  await openLink(cat, await takeLink(ann))
  await showScore([ann, cat], 0, 0, 0)

  await ann.choose('Invite a friend')
  await expect(matchesUnderWay(ann)).toHaveText([/Cat\s+Their turn/, /Bob\s+Their turn/])
  await expectAccessible(ann.page, 'the matches under way')
  await expectLargeEnough(ann.page, 'the matches under way')
  await matchesUnderWay(ann).last().click()
  await expect(ann.button('Classic · By link with Bob')).toBeVisible()
  await ann.hasMarks('XX.OO...X')

  await cat.play(1)
  await openLink(ann, await takeLink(cat))
  await openLink(ann, bobsWin)
  await expect(ann.status).toContainText('Bob wins')
  await showScore([ann, bob], 0, 1, 0)
  await ann.choose('Invite a friend')
  await expect(matchesUnderWay(ann)).toHaveText([/Cat\s+Your turn/])
  await ann.press('Escape')

  await ann.choose('New game')
  await expect(ann.score).toContainText(/Ann: 1.*Dad: 0/s)
  await ann.choose('Past games')
  await expect(pastGames(ann)).toHaveText([/Bob won/, /Ann won/])
})

test.describe('live', () => {
  test.use({ hasRooms: true })

  async function seatTwo(ann, newDevice) {
    await ann.open()
    const link = await inviteLive(ann)
    const bo = await newDevice(link)
    await ann.isIn('overlay.closed')
    await bo.rename('Bo')
    await expect(ann.button('Classic · Live with Bo')).toBeVisible()
    return { bo, link }
  }

  test('Goodbye shows the score of the match that was played', async ({ app: ann, newDevice }) => {
    const { bo } = await seatTwo(ann, newDevice)
    await takeTurns([ann, bo], X_WINS)
    for (const each of [ann, bo]) await each.button('Rematch').click()
    await resign(bo)
    await showScore([ann], 2, 0, 0)
    await ann.choose('End play')
    await ann.button('Leave the match').click()
    await ann.isIn('goodbye')
    await expect(ann.score).toContainText(/You: 2.*Bo: 0/s)
    await expect(bo.score).toContainText('Away')
    await ann.button('Play again').click()
    await expect(ann.score).toContainText(/Player 1: 0.*Player 2: 0/s)
  })

  test('a resignation and a rematch request outlast the friend’s leaving, and show in Review and to a watcher', async ({
    app: ann,
    newDevice,
  }) => {
    const { bo, link } = await seatTwo(ann, newDevice)
    const watcher = await newDevice(link)
    await takeTurns([ann, bo], [5, 1])
    await ann.choose('Past games')
    await resign(bo)
    await expect(ann.page.getByText('You win! O resigned.')).toBeVisible()
    await pastGames(ann).click()
    await bo.button('Rematch').click()
    await expect(ann.page.getByText('Your friend asks for a rematch!')).toBeVisible()
    await expect(watcher.status).toContainText('O resigned. O asks for a rematch.')

    await bo.page.goto('about:blank')
    await ann.button('Go there').click()
    await expect(ann.score).toContainText('Away')
    await expect(ann.status).toContainText('O resigned. Your friend asks for a rematch!')
    await ann.hasMarks('O...X....')

    await ann.button('Rematch').click()
    await expect(watcher.status).toContainText('Last game: X wins! O resigned.')
    await watcher.button('Last game').click()
    await expect(watcher.page.getByRole('heading', { name: /won by resignation/ })).toBeVisible()
    await watcher.page.reload()
    await watcher.hasMarks('O...X....')
  })
})

test('the list of matches does not move the buttons above it', async ({ app }) => {
  const findTop = async () => (await app.button('Play by link').boundingBox()).y
  await app.open()
  await app.choose('Invite a friend')
  await expect(app.dialog.locator('.aside')).toBeVisible()
  const top = await findTop()
  await app.button('Play by link').click()
  await app.isIn('overlay.closed')
  await app.play(5)
  await app.choose('Invite a friend')
  await expect(app.dialog.getByRole('heading', { name: 'Matches under way' })).toBeVisible()
  await expect.poll(findTop).toBe(top)
})
