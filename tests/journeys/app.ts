import { assign, createMachine } from 'xstate'
import { appMachine } from '#machines/app/machine.ts'
import { DEFAULT_PREFERENCES } from '#machines/app/preferences.ts'
import { click, fromMenu, inPage, openMenu, playSquare, see, tick } from './driver.ts'
import { done, failed, neverEnding, pressButton, step } from './steps.ts'

const passSplash = tick(1500)

const fillStorage = inPage((window) => {
  const { prototype } = window.IDBObjectStore
  const { put } = prototype
  prototype.put = () => {
    throw new window.DOMException('', 'QuotaExceededError')
  }
  window.makeRoom = () => (prototype.put = put)
})

const makeRoom = inPage((window) => void window.makeRoom())

const chooseDarkInAnotherTab = inPage(({ BroadcastChannel, Map }) =>
  new BroadcastChannel('crosshatch/changes/2').postMessage({
    fields: new Map([['app/theme', { value: 'dark' }]]),
  }),
)

const offerInstall = inPage((window) => {
  const prompt = async () => window.document.body.setAttribute('data-prompted', '')
  window.dispatchEvent(Object.assign(new window.Event('beforeinstallprompt'), { prompt }))
})

/** To a browser, the same worker under another address is a new version. */
const publishUpdate = inPage(async ({ navigator: { serviceWorker } }) => {
  if (!serviceWorker.controller)
    await new Promise((resolve) => serviceWorker.addEventListener('controllerchange', resolve))
  await serviceWorker.register('./sw.js?next')
})

const markPage = inPage(({ document }) => document.body.setAttribute('data-old', ''))

const toggleVisibility = inPage(({ document, Event }) => {
  Object.defineProperty(document, 'hidden', { value: !document.hidden, configurable: true })
  document.dispatchEvent(new Event('visibilitychange'))
})

const navigate = (game, link, ...actions) =>
  step({ type: 'NAVIGATE', destination: { game, link } }, ...actions)

/** Each link is followed with X in the corner. How the game reads it depends on its name. */
const afterAMove = [passSplash, playSquare(1)]
const LINKS = {
  continuing: inPage(({ location }) => (location.hash = '#/?moves=1,5')),
  replacing: inPage(({ location }) => (location.hash = '#/?moves=5')),
  screen: inPage(({ location }) => (location.hash = '#/?past')),
  unknown: inPage(({ location }) => (location.hash = '#/?later=1')),
  bad: inPage(({ location }) => (location.hash = '#/?moves=0')),
}

function linkReadingSteps(snapshot) {
  const { link } = snapshot.context.destination
  if (link === 'bad') return [step(failed(snapshot))]
  const events = link === 'unknown' ? [] : [{ type: 'LINK' }]
  const offer = { link, events, isScreen: link === 'screen', replacesRound: link === 'replacing' }
  return [step(done(snapshot, offer))]
}

const closeDialog = click('dialog [aria-label="Close"]')
const pressInstall = click('dialog button', 'Install app')
const installFromSettings = [...fromMenu('Settings'), pressInstall]

function overlaySteps(snapshot) {
  if (snapshot.matches({ overlay: 'settings' })) return [step('INSTALL', pressInstall, see('dialog ol'))]
  if (snapshot.matches({ overlay: 'menu' })) return [step('CLOSE', see('[role="menu"]'), openMenu)]
  if (snapshot.matches({ overlay: 'games' }))
    return [step('OPEN_PARENTS', click('dialog button', 'For parents'))]
  if (snapshot.matches({ overlay: 'parents' })) return [step('OPEN_GAMES', click('dialog button', 'Done'))]
  if (!snapshot.matches({ overlay: 'link' })) return [step('CLOSE', closeDialog)]
  return [step('ACCEPT_LINK', click('button', 'Open the link'), see('[data-square="5"][data-mark="X"]'))]
}

const toWheel = navigate(
  'wheel',
  undefined,
  ...fromMenu('More games'),
  click('dialog a', 'Wheel of Fortune'),
  see('canvas'),
)

const toChart = step(
  { type: 'NAVIGATE', destination: { game: 'tic-tac-toe', isChart: true } },
  inPage(({ location }) => (location.hash = '#/statechart')),
)

const slideToStart = inPage(({ document, Event }) => {
  const slider = document.querySelector('section[aria-label="Statechart"] input[type="range"]')
  slider.value = '0'
  slider.dispatchEvent(new Event('input'))
})

const PAST_STEPS = [
  step('LEAVE_PAST', click('[role="note"] button', 'Back to the present')),
  step('TOGGLE_CHART', pressButton('Statechart')),
  step({ type: 'OPEN_DIALOG', dialog: 'setup' }, ...fromMenu('Players and board')),
  toWheel,
]

/** What can happen in a quiet app. The regions are independent, so one thing at a time is enough. */
const QUIET_STEPS = [
  toWheel,
  toChart,
  ...Object.entries(LINKS).map(([link, follow]) => navigate('tic-tac-toe', link, ...afterAMove, follow)),
  step('NEW_GAME', ...afterAMove, ...fromMenu('New game')),
  step('END_PLAY', ...afterAMove, ...fromMenu('End play')),
  step('OPEN_MENU', openMenu),
  step('OPEN_ABOUT', ...fromMenu('About')),
  step('OPEN_SETTINGS', ...fromMenu('Settings')),
  step('OPEN_GAMES', pressButton('More games')),
  step('OPEN_STATISTICS', ...fromMenu('Statistics')),
  step({ type: 'OPEN_DIALOG', dialog: 'setup' }, ...fromMenu('Players and board')),
  step('TOGGLE_CHART', pressButton('Statechart')),
  step('PAGE_HIDDEN', toggleVisibility),
  step({ type: 'SUMMARY' }, passSplash, ...[1, 4, 2, 5, 3].map(playSquare), (driver) =>
    driver.see('.score .X strong', 1, '1'),
  ),
  step(
    { type: 'PREFER', preferences: { theme: 'dark' } },
    ...fromMenu('Settings'),
    click('dialog [value="dark"]'),
    closeDialog,
  ),
  step({ type: 'PROBLEM', problem: { code: 'storageFull' } }, passSplash, fillStorage, playSquare(5)),
  step({ type: 'PREFERENCES_CHANGED', preferences: { theme: 'dark' } }, chooseDarkInAnotherTab),
  step('INSTALL_OFFERED', offerInstall),
  step('INSTALL', ...installFromSettings),
  step(
    'INSTALLED',
    inPage((window) => window.dispatchEvent(new window.Event('appinstalled'))),
  ),
  { ...step('UPDATE_READY', publishUpdate), usesServiceWorker: true },
]

const ERASED = { type: 'xstate.done.actor.clearGame', output: { before: {}, after: {} } }

const UNDOABLE_STEPS = [
  step('UNDO', click('button', 'Undo'), see('[data-square="1"][data-mark="X"]')),
  step('PLAYED_ON', playSquare(5)),
]

function steps(snapshot) {
  const { context, value } = snapshot
  if (value.game === 'starting') return [step({ type: 'STORAGE_READY', preferences: DEFAULT_PREFERENCES })]
  if (['loading', 'restoring'].includes(value.game)) return [step(done(snapshot, { input: undefined }))]
  if (value.game.running === 'clearing') return [step(ERASED)]
  if (value.game.running === 'undoable') return UNDOABLE_STEPS
  if (value.game === 'failed') return [step('REOPEN', click('[role="alert"] button', 'Try again'))]
  if (value.link === 'reading') return linkReadingSteps(snapshot)
  if (value.overlay !== 'closed') return overlaySteps(snapshot)
  if (value.page === 'hidden') return [step('PAGE_SHOWN', toggleVisibility)]
  if (value.time === 'past') return PAST_STEPS
  if (value.panel === 'shown') {
    return [
      step('TOGGLE_CHART', pressButton('Statechart')),
      step({ type: 'CRASH', error: 'broken' }, click('[data-actor-id]', 'App'), pressButton('CRASH')),
      step('TOGGLE_FULL', pressButton('Fill the window')),
      step('VISIT_PAST', ...afterAMove, slideToStart),
    ]
  }
  if (snapshot.matches({ panel: 'full' })) {
    return [
      step('TOGGLE_CHART', pressButton('Close the panel')),
      step('TOGGLE_FULL', pressButton('Show beside the page')),
    ]
  }
  if (value.notice === 'showing')
    return context.problems[0].code === 'badLink'
      ? [toWheel]
      : [step('DISMISS', click('button', 'Dismiss')), step('STORAGE_RECOVERED', makeRoom, playSquare(1))]
  if (value.install === 'offered')
    return [step('INSTALL', ...installFromSettings, see('[data-prompted]'), closeDialog)]
  if (value.install === 'installed') return []
  if (snapshot.matches({ update: { waiting: 'asking' } }))
    return [step('POSTPONE_UPDATE', click('button', 'Later'))]
  if (snapshot.matches({ update: 'waiting' }))
    return [
      step(
        'UPDATE',
        markPage,
        ...fromMenu('Settings'),
        click('dialog button', 'Update now'),
        see('body:not([data-old]) .stage'),
      ),
    ]
  return value.update === 'restarting' ? [] : QUIET_STEPS
}

function sight({ context, value }) {
  const isPassing =
    ['starting', 'loading', 'restoring'].includes(value.game) ||
    value.game.running === 'clearing' ||
    value.link === 'reading' ||
    value.update === 'restarting'
  if (isPassing) return null
  return [
    see(`html[data-theme="${context.preferences.theme}"]`),
    see('[role="alert"]', Number(value.notice === 'showing') + Number(value.game === 'failed')),
    see('[role="menu"], dialog[open]', Number(value.overlay !== 'closed')),
    see('section[aria-label="Statechart"]', Number(value.panel !== 'hidden')),
  ]
}

const spawnGame = assign({
  game: ({ context, spawn }) => ({ id: context.destination.game, actor: spawn(createMachine({})) }),
})

export const appModel = {
  machine: appMachine.provide({
    actors: {
      loadGame: neverEnding,
      readLink: neverEnding,
      clearGame: neverEnding,
      restoreGame: neverEnding,
    },
    actions: { spawnGame },
  }),
  input: { destination: { game: 'tic-tac-toe' } },
  steps,
  key: ({ context }) => [context.destination.link, context.problems[0]?.code],
  sight,
  // Where the service worker runs, as in Cypress, the note that the app works offline can come at any moment.
  unwatched: ['offline'],
  leftToUnitTests: [
    'game.starting: NAVIGATE',
    'game.loading: always [gameIsHidden]',
    'game.loading: error: loadGame',
    'game.running: always [gameIsHidden]',
    'game.running: error: * [inGame]',
    'game.running.clearing: 2. done: clearGame [isErased]',
    'game.running.clearing: 3. done: clearGame [else]',
    'game.restoring: error: restoreGame',
    'game.hidden: always [gameIsAllowed]',
    'overlay.dialog: always [gameIsGone]',
    'overlay.link: always [gameIsGone]',
    'link.reading: always [gameIsGone]',
    'link.reading: NAVIGATE',
    'time.past: 2. always [gameIsGone]',
    'offline.quiet: OFFLINE_READY',
    'offline.ready: always [isWatchingGame]',
    'offline.announcing: after 7 s',
  ],
}
