import { appSetup } from './setup.ts'

/** The region of the app's chart that says what Install app does. */
export const installRegion = appSetup.createStateConfig({
  description: 'How the app can be installed.',
  initial: 'byHand',
  states: {
    byHand: { description: 'The browser has made no offer, so Install app explains the steps.' },
    offered: {
      description: 'Install app shows the browser’s own prompt.',
      on: { INSTALL: { target: 'byHand', actions: 'promptInstall' } },
    },
    installed: { description: 'The app is installed, so there is nothing to offer.' },
  },
  on: { INSTALL_OFFERED: '.offered', INSTALLED: '.installed' },
})

/** The region of the app's chart that says, once, that the app works offline. */
export const offlineRegion = appSetup.createStateConfig({
  description: 'The news that the app works offline.',
  initial: 'quiet',
  states: {
    quiet: { description: 'There is no news.', on: { OFFLINE_READY: 'ready' } },
    ready: {
      description: 'Everything is cached, and the news waits until the player can see it.',
      always: { guard: 'isWatchingGame', target: 'announcing' },
    },
    announcing: { description: 'A small note says so.', after: { noteTime: 'quiet' } },
  },
})

/** The region of the app's chart that waits for consent to a new version. */
export const updateRegion = appSetup.createStateConfig({
  description: 'Whether a new version is waiting.',
  initial: 'current',
  states: {
    current: { description: 'This is the newest version known.', on: { UPDATE_READY: 'waiting' } },
    waiting: {
      description: 'A new version waits for the player’s consent.',
      initial: 'asking',
      states: {
        asking: { description: 'A bar offers it.', on: { POSTPONE_UPDATE: 'postponed' } },
        postponed: { description: 'Only Settings offers it.' },
      },
      on: { UPDATE: 'restarting' },
    },
    restarting: { description: 'The new version takes over.', type: 'final', entry: 'applyUpdate' },
  },
})
