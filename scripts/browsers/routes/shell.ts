import type { Route } from '../visitor.ts'

export const shell: Route = {
  async walk(visitor) {
    await visitor.open()
    await visitor.click('Menu')
    await visitor.look('menu', '[role=menu]')
    await visitor.click('About')
    await visitor.lookAtDialog('about')
    await visitor.choose('Settings')
    await visitor.look('settings', 'dialog [role=switch]')
    await visitor.click('Install app')
    await visitor.lookAtDialog('installing', 'ol')
    await visitor.choose('More games')
    await visitor.look('more games', 'dialog a[href="#/choices"] svg')
    await visitor.click('For parents')
    await visitor.look('parents', 'dialog [role=switch]')
    await visitor.clickOn('[role=switch]')
    await visitor.closeDialog()
    await visitor.follow('#/whack-a-mole')
    await visitor.look('hidden game', 'html[data-state~="game.hidden"]')
    await visitor.follow('#/?moves=5,5')
    await visitor.look('problem', '.problems')
  },
}

export const offline: Route = {
  needs: ['serviceWorker', 'heldTimers'],
  async walk(visitor) {
    await visitor.open()
    await visitor.fireTimersUntil('html[data-state~="offline.announcing"]')
    await visitor.look('ready', '.board')
  },
}
