import { defineMessages } from './i18n.ts'

/** The menu and the notices, which are fetched just after the first screen. */
export const t = defineMessages('shellMenu', {
  menu: {
    group: { game: 'Game', practice: 'Practice', history: 'History', app: 'App' },
    newGame: 'New game',
    statistics: 'Statistics',
    settings: 'Settings',
    about: 'About',
  },
  update: {
    ready: 'Update ready',
    explanation: 'Your scores are kept.',
    forLink: 'Update to open your link.',
    later: 'Later',
  },
  problem: {
    storageFull: 'You can play on, but your progress is not being kept: this device’s storage is full.',
    storageCleared:
      'You can play on, but your progress is not being kept: the browser’s storage was cleared.',
    storageClosed: 'You can play on, but your progress is not being kept: the browser closed its storage.',
    storageSilent:
      'You can play on, but your progress is not being kept: the browser’s storage did not answer.',
    storageUpgrading: 'Crosshatch is updating your saved games. If this takes long, close its other tabs.',
    upgradeFailed:
      'Your saved games are safe, but could not be updated. You can play on, but your progress is not being kept. Free some space on this device, and reload.',
    storageFailed:
      'You can play on, but your progress is not being kept: the browser’s storage is blocked or failing ({detail}).',
    newerDatabase:
      'A newer version of Crosshatch saved data here, which has been left untouched. You can play on, but your progress is not being kept until you update.',
    newerRecord:
      'A newer version of Crosshatch saved data here, which has been left untouched. Update to see it.',
    recordSetAside: 'Some saved data could not be read. It has been set aside, and the rest has loaded.',
    unsafeToReload:
      'Crosshatch has been updated, but reloading would lose what could not be stored. Export a backup from Statistics first.',
    example: 'This is what a problem looks like.',
    badLink: 'That link cannot be opened. {cause}',
  },
  offlineReady: 'Ready to play offline',
  hidden: {
    title: '{game} is put away for now',
    explanation:
      'A grown-up has hidden this game, and can bring it back from More games. Its scores are safe.',
    home: 'Play tic-tac-toe',
  },
})
