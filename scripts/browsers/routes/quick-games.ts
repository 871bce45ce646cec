import type { Route, Visitor } from '../visitor.ts'

const PLACARD = '.placard strong'

async function openStopped(visitor: Visitor, game: string): Promise<void> {
  await visitor.open(`#/${game}`)
  await visitor.passSeconds(0)
  await visitor.look('idle', '.quick')
}

async function lookAtStatistics(visitor: Visitor): Promise<void> {
  await visitor.choose('Statistics')
  await visitor.lookAtDialog('statistics', 'table')
}

export const mole: Route = {
  async walk(visitor) {
    await openStopped(visitor, 'whack-a-mole')
    await visitor.click('Start')
    await visitor.passSeconds(1)
    await visitor.look('playing', '[data-mole=up]')
    await visitor.passSeconds(30)
    await visitor.look('over', PLACARD)
    await lookAtStatistics(visitor)
    await visitor.choose('End play')
    await visitor.look('goodbye', '.goodbye')
  },
}

export const wheel: Route = {
  async walk(visitor) {
    await openStopped(visitor, 'wheel')
    await visitor.click('Spin', 'Stop')
    await visitor.passSeconds(8)
    await visitor.look('prize', PLACARD)
  },
}

export const typing: Route = {
  async walk(visitor) {
    await openStopped(visitor, 'typing')
    await visitor.click('Start')
    await visitor.passSeconds(6)
    await visitor.look('playing', '[data-word]')
    while (!(await visitor.has(PLACARD))) await visitor.passSeconds(10)
    await visitor.look('over', PLACARD)
    await visitor.choose('Your own words')
    await visitor.fill('dialog textarea', 'ox, yak, a')
    await visitor.lookAtDialog('own words')
  },
}

export const hangman: Route = {
  async walk(visitor) {
    await visitor.open('#/hangman')
    await visitor.look('idle', '.quick')
    await visitor.click('Start')
    await visitor.look('guessing', '[role=option]')
    while (await visitor.has('html[data-state~=guessing]')) await visitor.clickOn('[role=option]')
    await visitor.look('over', '.quick select')
    await lookAtStatistics(visitor)
  },
}
