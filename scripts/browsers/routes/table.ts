import assert from 'node:assert/strict'
import type { Route, Visitor } from '../visitor.ts'

export const X_WINS = [1, 4, 2, 5, 3]
const TIE = [1, 2, 3, 5, 4, 6, 8, 7, 9]

const readCursor = (visitor: Visitor): Promise<string> =>
  visitor.run(() => getComputedStyle(document.querySelector('[data-square="9"]') ?? document.body).cursor)

/** Firefox silently drops a cursor whose image has no size of its own. */
async function checkCursor(visitor: Visitor, shape: string): Promise<void> {
  const image = /url\("(.+)"\)/.exec(await readCursor(visitor))?.[1] ?? ''
  assert.match(image, new RegExp(shape))
  const width = await visitor.run(async (src) => {
    const picture = Object.assign(new Image(), { src })
    await picture.decode()
    return picture.naturalWidth
  }, image)
  assert.equal(width, 32)
}

/** Plays with the browser's own mouse and keyboard, through a reload. */
export const input: Route = {
  async walk(visitor) {
    await visitor.open()
    await visitor.reach('playing.xTurn')
    await checkCursor(visitor, 'path')
    await visitor.useMouse('[data-square="1"]')
    await visitor.reach('playing.oTurn')
    await checkCursor(visitor, 'circle')
    await visitor.browser.press('4')
    await visitor.look('two moves', '[data-square="4"][data-mark=O]')

    await visitor.open()
    await visitor.see('.board:has([data-square="1"][data-mark=X]) [data-square="4"][data-mark=O]')
    for (const square of X_WINS.slice(2)) await visitor.useMouse(`[data-square="${square}"]`)
    await visitor.reach('won')
    assert.match(await readCursor(visitor), /^(auto|default)$/)
    await visitor.useMouse('[data-square="9"]', 'right')
    await visitor.see('[role=menu]')
  },
}

export const table: Route = {
  async walk(visitor) {
    await visitor.open()
    await visitor.look('empty', '.board')
    await visitor.play(...X_WINS)
    await visitor.look('won', 'html[data-state~=won]')
    await visitor.click('Play again')
    await visitor.play(...TIE)
    await visitor.look('tie', 'html[data-state~=tie]')
    await visitor.choose('Statistics')
    await visitor.look('statistics', 'dialog table')
    await visitor.click('Reset')
    await visitor.lookAtDialog('reset', '.danger')
    await visitor.choose('End play')
    await visitor.look('goodbye', '.goodbye')

    await visitor.click('Play again')
    await visitor.play(5)
    await visitor.follow('#/?moves=1,2')
    await visitor.lookAtDialog('opening a link')
    await visitor.choose('Players and board')
    await visitor.look('players and board', '.setup-dialog')
    await visitor.click('Custom')
    await visitor.look('changing board', 'dialog[open] ~ dialog[open]')
    await visitor.click('Start a new game')
    await visitor.lookAtDialog('custom board', '[type=number]')
  },
}

export const computer: Route = {
  async walk(visitor) {
    await visitor.open()
    await visitor.choose('Players and board')
    await visitor.clickOn('[data-opponent=best]')
    await visitor.reach('overlay.closed')
    await visitor.play(1)
    await visitor.see('html[data-state~="playing.xTurn"] [data-mark=O]')
    await visitor.click('Hint')
    await visitor.look('hint', '.coach-drawing')
    while (!(await visitor.has('html[data-state~=won]'))) {
      await visitor.clickOn('[data-square][data-mark=""]')
      await visitor.see('html:is([data-state~="playing.xTurn"], [data-state~=won])')
    }
    await visitor.look('lost', '.board')
  },
}

const POSITIONS = {
  misere: '5,1',
  ultimate: '55,51,15,52,25,53,35',
  gomoku: 'h8,h9,i8,l12',
  '19x19x5': 'j10,a1,s19',
}

export const boards: Route = {
  async walk(visitor) {
    for (const [board, moves] of Object.entries(POSITIONS)) {
      await visitor.open(`#/?board=${board}&moves=${moves}`)
      await visitor.look(board, `[data-square="${moves.split(',')[0]}"][data-mark=X]`)
      await visitor.choose('New game')
      await visitor.see('.board:not(:has([data-mark=X]))')
    }
  },
}
