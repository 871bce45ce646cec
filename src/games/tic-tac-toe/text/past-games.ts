import { defineMessages } from '#locales/i18n.ts'

export const t = defineMessages('pastGames', {
  title: 'Past games',
  filter: { board: 'Board', opponent: 'Opponent', ending: 'Result', any: 'All', clear: 'Show all games' },
  opponent: {
    friend: 'Any friend',
    computer: 'Any level',
    computers: 'Computer',
    people: 'People',
    level: '{name} ({level})',
    best: '{name} (top level)',
  },
  ending: {
    beatComputer: 'Beat the computer',
    lostToComputer: 'Lost to the computer',
    X: 'X won',
    O: 'O won',
    tie: 'Tie',
  },
  game: {
    versus: 'vs',
    won: '{name} won',
    youWon: 'You won',
    wonByResignation: '{name} won by resignation',
    tie: 'Tie',
    details: '{board} · {moves, plural, one {# move} other {# moves}}',
    assistedDetails: '{board} · {moves, plural, one {# move} other {# moves}} · Assisted',
    noDate: 'Date unknown',
    review: 'Review',
  },
  count: '{count, plural, one {# game} other {# games}}',
  searching: 'Looking through your games…',
  more: 'Show more',
  asText: 'Moves as text',
  empty: {
    title: 'No games yet',
    text: 'Finish a game and it is kept here, move by move, for you to look back on.',
    play: 'Back to the board',
  },
  noMatch: { title: 'No games like that', text: 'None of your games fits these filters.' },
  missing: 'That game is not stored in this browser.',
  failed: 'Your past games could not be read from the browser’s storage. Nothing has been erased.',
})
