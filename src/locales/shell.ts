import { defineMessages } from './i18n.ts'

export const t = defineMessages('shell', {
  pageTitle: '{page} · {app}',
  games: {
    'tic-tac-toe': { title: 'Tic-tac-toe', blurb: 'Three in a row, and bigger boards.' },
    'whack-a-mole': { title: 'Whack-a-Mole', blurb: 'Thirty seconds. Nine holes.' },
    wheel: { title: 'Wheel of Fortune', blurb: 'How long will $1,000 last?' },
    typing: { title: 'Typing', blurb: 'Type the words before they land.' },
    hangman: { title: 'Hangman', blurb: 'Find the word, letter by letter.' },
    rulebound: { title: 'Rulebound', blurb: 'Push the words. Change the rules.' },
    choices: { title: 'Choices', blurb: 'Stay safe online, one choice at a time.' },
  },
  menu: {
    title: 'Menu',
    group: { game: 'Game', theme: 'Theme', app: 'App' },
    newGame: 'New game',
    theme: { system: 'Auto', light: 'Light', dark: 'Dark' },
    statistics: 'Statistics',
    sound: 'Sound',
    moreGames: 'More games',
    statechart: 'Statechart',
    install: 'Install app',
    update: 'Update now',
    about: 'About',
  },
  updateReady: 'Update ready',
  dismiss: 'Dismiss',
  failure: { title: 'The game stopped working', safe: 'Your results and your last move are safe.' },
  problem: {
    storageFull: 'You can play on, but your progress is not being kept: this device’s storage is full.',
    storageCleared:
      'You can play on, but your progress is not being kept: the browser’s storage was cleared.',
    storageClosed: 'You can play on, but your progress is not being kept: the browser closed its storage.',
    storageSilent:
      'You can play on, but your progress is not being kept: the browser’s storage did not answer.',
    storageFailed:
      'You can play on, but your progress is not being kept: the browser’s storage is blocked or failing ({detail}).',
    newerDatabase:
      'A newer version of Crosshatch saved data here, which has been left untouched. You can play on, but your progress is not being kept until you update.',
    newerRecord:
      'A newer version of Crosshatch saved data here, which has been left untouched. Update to see it.',
    recordSetAside: 'Some saved data could not be read. It has been set aside, and the rest has loaded.',
    loadFailed: 'Part of Crosshatch could not be loaded. Check your connection, then reload.',
    unsafeToReload:
      'Crosshatch has been updated, but reloading would lose what could not be stored. Export a backup from Statistics first.',
    example: 'This is what a problem looks like.',
    badLink: 'That link cannot be opened. {cause}',
  },
})
