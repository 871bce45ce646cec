import type { ActorRefFrom, SnapshotFrom } from 'xstate'
import { gameRegion } from './game.ts'
import { installRegion, offlineRegion, updateRegion } from './installation.ts'
import { linkRegion } from './link.ts'
import { overlayRegion } from './overlay.ts'
import { panelRegion, timeRegion } from './panel.ts'
import { DEFAULT_PREFERENCES } from './preferences.ts'
import { appSetup } from './setup.ts'

/** The root of the actor system. Its regions run side by side, and it spawns the open game. */
export const appMachine = appSetup.createMachine({
  id: 'app',
  description: 'The frame around every game.',
  context: ({ input: { destination } }) => ({
    destination,
    game: null,
    erased: null,
    summary: undefined,
    unstoredResults: 0,
    error: undefined,
    offer: null,
    dialog: null,
    preferences: DEFAULT_PREFERENCES,
    problems: [],
  }),
  invoke: [
    { id: 'route', src: 'route' },
    { id: 'visibility', src: 'visibility' },
    { id: 'persistence', src: 'persistence' },
    { id: 'sound', src: 'sound', systemId: 'sound' },
    { id: 'install', src: 'install' },
    { id: 'updates', src: 'updates' },
  ],
  type: 'parallel',
  states: {
    game: gameRegion,
    overlay: overlayRegion,
    link: linkRegion,
    notice: {
      description: 'The bar that reports problems.',
      initial: 'clear',
      states: {
        clear: { description: 'There is nothing to report.' },
        showing: {
          description: 'The bar lists the problems.',
          always: { guard: 'noProblems', target: 'clear' },
          on: {
            DISMISS: { actions: 'clearProblems' },
            NAVIGATE: { actions: 'clearBadLink' },
            STORAGE_RECOVERED: { actions: 'clearStorageProblems' },
          },
        },
      },
      on: {
        PROBLEM: {
          target: '.showing',
          actions: { type: 'addProblem', params: ({ event }) => event.problem },
        },
      },
    },
    page: {
      description: 'Whether the player can see the page.',
      initial: 'visible',
      states: {
        visible: {
          description: 'The tab is in front.',
          on: { PAGE_HIDDEN: 'hidden' },
        },
        hidden: { description: 'The tab is hidden.', on: { PAGE_SHOWN: 'visible' } },
      },
    },
    attention: {
      description: 'Pauses the game while the player cannot watch it.',
      initial: 'present',
      states: {
        present: {
          description: 'The tab is in front, and nothing covers the game.',
          always: { guard: 'isAway', target: 'away', actions: 'pauseGame' },
        },
        away: {
          description: 'The tab is hidden, or a menu, a dialog, the past or the statechart covers the game.',
          always: { guard: 'isBack', target: 'present', actions: 'resumeGame' },
        },
      },
    },
    panel: panelRegion,
    time: timeRegion,
    install: installRegion,
    offline: offlineRegion,
    update: updateRegion,
  },
  on: {
    PREFER: {
      actions: [
        { type: 'applyPreferences', params: ({ event }) => event.preferences },
        { type: 'savePreferences', params: ({ event }) => event.preferences },
      ],
    },
    PREFERENCES_CHANGED: { actions: { type: 'applyPreferences', params: ({ event }) => event.preferences } },
  },
})

export type AppActor = ActorRefFrom<typeof appMachine>
export type AppSnapshot = SnapshotFrom<typeof appMachine>
