import { defineMessages } from '#locales/i18n.ts'

export const t = defineMessages('ticTacToeDialogs', {
  setup: {
    opponent: 'Opponent',
    board: 'Board',
    friend: 'A friend',
    twoPlayers: 'Two players',
  },
  players: {
    yourName: 'Your name',
    friendsName: 'Your friend’s name',
    symbol: 'Your symbol',
    starts: 'Who starts',
    alternate: 'Alternate',
    newcomer: '{name} is someone new. Start the score again.',
  },
  boards: {
    classic: { rules: 'Take turns on nine squares. Three in a row wins.' },
    misere: { rules: 'Classic, with the goal reversed. Make three in a row and you lose.' },
    ultimate: { rules: 'Win three small boards in a row. Your square picks their next board.' },
    gomoku: { rules: 'Play anywhere on 15 × 15. Five or more in a row win.' },
    custom: {
      title: 'Custom',
      rules: 'Any size from {smallest} to {largest} a side. You choose how long a line wins.',
      width: 'Width',
      height: 'Height',
      length: 'In a row',
    },
  },
  change: {
    question: 'Start a new game?',
    board: 'Another board ends the game in progress, and its moves are lost.',
    opponent: 'Another opponent ends the game in progress, and its moves are lost.',
    symbol: 'Another symbol ends the game in progress, and its moves are lost.',
    match: 'You will leave the match with your friend.',
    keep: 'Keep my game',
    accept: 'Start a new game',
  },
  link: {
    title: 'Link to this position',
    explanation:
      'This link shares a position: whoever opens it can play both sides. To play against someone on another device, choose Invite a friend in the menu.',
    question: 'Open this link?',
    warning: 'You have a game in progress. The link holds another ({board}), which would replace it.',
    keep: 'Keep my game',
    open: 'Open the link',
  },
  statistics: {
    legend: 'A streak is wins in a row, and Best the longest. An assisted game used undo or a hint.',
    overview: '{played, number} played, {assisted, number} assisted',
    computer: 'Computer ({level})',
    column: {
      player: 'Player',
      played: 'Played',
      wins: 'Wins',
      losses: 'Losses',
      ties: 'Ties',
      streak: 'Streak',
      bestStreak: 'Best',
    },
    more: 'Show more players',
    endings: 'How games ended: {shares}',
    share: {
      X: 'X won {share, number, percent}',
      O: 'O won {share, number, percent}',
      ties: 'Tied {share, number, percent}',
    },
  },
})
