import { defineMessages } from './i18n.ts'

export const t = defineMessages('shell', {
  pageTitle: '{page} · {app}',
  menu: { title: 'Menu', moreGames: 'More games', statechart: 'Statechart' },
  dismiss: 'Dismiss',
  failure: { title: 'The game stopped working', safe: 'Your results and your last move are safe.' },
  loadFailed: 'Part of Crosshatch could not be loaded. Check your connection, then reload.',
})
