import { appSetup } from './setup.ts'

/** The region of the app's chart that says what covers the game. */
export const overlayRegion = appSetup.createStateConfig({
  description: 'The menu or dialog that covers the game.',
  initial: 'closed',
  states: {
    closed: {
      description: 'Nothing covers the game, so it runs and has the keyboard.',
      on: {
        OPEN_MENU: 'menu',
        OPEN_ABOUT: 'about',
        OPEN_SETTINGS: 'settings',
        OPEN_GAMES: 'games',
        OPEN_STATISTICS: 'statistics',
        INSTALL: { guard: 'installsByHand', target: 'install' },
        OPEN_DIALOG: {
          target: 'dialog',
          actions: { type: 'setDialog', params: ({ event }) => event.dialog },
        },
      },
    },
    menu: { description: 'The menu is open.' },
    about: { description: 'The About dialog is open.' },
    settings: {
      description: 'The Settings dialog is open.',
      on: { INSTALL: { guard: 'installsByHand', target: 'install' } },
    },
    games: { description: 'The game picker is open.', on: { OPEN_PARENTS: 'parents' } },
    parents: { description: 'A parent chooses which games are shown.', on: { OPEN_GAMES: 'games' } },
    install: { description: 'A dialog explains how this browser installs the app.' },
    statistics: {
      description: 'The Statistics dialog is open.',
      invoke: {
        id: 'statistics',
        src: 'statistics',
        input: ({ context }) => ({ game: context.destination.game }),
      },
    },
    dialog: {
      description: 'One of the game’s own dialogs is open.',
      always: { guard: 'gameIsGone', target: 'closed' },
    },
    link: {
      description: 'Asks before a link replaces the round under way.',
      always: { guard: 'gameIsGone', target: 'closed' },
      on: {
        ACCEPT_LINK: {
          target: 'closed',
          actions: { type: 'openLink', params: ({ context }) => context.offer },
        },
      },
    },
  },
  on: {
    CLOSE: { guard: 'isCovered', target: '.closed' },
    ASK_ABOUT_LINK: { target: '.link', actions: { type: 'setOffer', params: ({ event }) => event.offer } },
    NAVIGATE: { guard: { type: 'leadsAway', params: ({ event }) => event.destination }, target: '.closed' },
  },
})
