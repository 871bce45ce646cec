import { fromPromise } from 'xstate'
import { appMachine } from '#machines/app/machine.ts'
import { DEFAULT_PREFERENCES } from '#machines/app/preferences.ts'
import { chooseOpponent, click, fromMenu, inPage, openMenu, playSquare, see, tick } from './driver.ts'

const step = (event, ...actions) => ({ event: typeof event === 'string' ? { type: event } : event, actions })

const passSplash = tick(1500)

/** The chart hashes the position to seed the computer's move, so this makes the game's actor throw. */
const breakNextHash = inPage(({ Math }) => {
  const { imul } = Math
  Math.imul = () => {
    Math.imul = imul
    throw new Error('Broken for a test.')
  }
})

const breakRandomIds = inPage(({ crypto }) => {
  crypto.getRandomValues = () => {
    throw new Error('Broken for a test.')
  }
})

const fillStorage = inPage(({ IDBObjectStore, DOMException }) => {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException('', 'QuotaExceededError')
  }
})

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

function steps(snapshot) {
  const [loader] = Object.keys(snapshot.children)
  if (snapshot.matches({ game: 'loading' })) {
    const failure = {
      ...step({ type: `xstate.error.actor.${loader}`, error: 'broken' }),
      arrange: [breakRandomIds],
    }
    return [
      step({ type: `xstate.done.actor.${loader}`, output: null }),
      ...(snapshot.context.failure ? [failure] : []),
    ]
  }
  if (snapshot.matches({ game: 'failed' })) return [step('REOPEN', click('button', 'Try again'))]
  if (snapshot.matches({ overlay: 'dialog' })) return [step('CLOSE', click('dialog [aria-label="Close"]'))]
  if (snapshot.matches({ overlay: 'menu' })) {
    return [
      step('CLOSE', see('[role="menu"]'), openMenu),
      step({ type: 'OPEN_DIALOG', dialog: 'about' }, click('[role="menu"] button', 'About')),
    ]
  }
  if (snapshot.matches({ update: 'restarting' })) return []
  return [
    step(
      { type: 'NAVIGATE', game: 'wheel' },
      ...fromMenu('More games'),
      click('dialog a', 'Wheel of Fortune'),
      see('canvas'),
    ),
    step('OPEN_MENU', openMenu),
    step('TOGGLE_CHART', click('button[aria-label="Statechart"]')),
    step({ type: 'PREFER', preferences: { theme: 'dark' } }, ...fromMenu('Dark')),
    step({ type: 'PROBLEM', problem: { text: 'full' } }, passSplash, fillStorage, playSquare(5)),
    step('DISMISS', click('button', 'Dismiss')),
    step(
      { type: 'CRASH', error: 'broken' },
      passSplash,
      chooseOpponent('easy'),
      breakNextHash,
      playSquare(5),
    ),
    step('INSTALL_OFFERED', offerInstall),
    step('INSTALL', ...fromMenu('Install app'), see('[data-prompted]')),
    step('UPDATE_READY', publishUpdate),
    step('UPDATE', markPage, ...fromMenu('Update now'), see('body:not([data-old]) .stage')),
  ].filter(({ event }) => snapshot.can(event))
}

export const appModel = {
  machine: appMachine.provide({ actors: { loadGame: fromPromise(() => new Promise(() => undefined)) } }),
  input: { game: 'tic-tac-toe', preferences: DEFAULT_PREFERENCES },
  steps,
  key: ({ context }) => context.failure,
  sight: (snapshot) =>
    snapshot.matches({ game: 'loading' }) || snapshot.matches({ update: 'restarting' })
      ? null
      : [
          see(`html[data-theme="${snapshot.context.preferences.theme}"]`),
          see(
            '[role="alert"]',
            Number(snapshot.matches({ notice: 'showing' })) + Number(snapshot.matches({ game: 'failed' })),
          ),
          see('[role="menu"], dialog[open]', Number(!snapshot.matches({ overlay: 'closed' }))),
          see('section[aria-label="Statechart"]', Number(snapshot.matches({ panel: 'shown' }))),
        ],
}
