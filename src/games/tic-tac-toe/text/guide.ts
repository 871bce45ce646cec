import { defineMessages } from '#locales/i18n.ts'

/** What the statechart panel says about this game. */
export const t = defineMessages('ticTacToeGuide', {
  actor: {
    seat: 'Seat {mark}',
    coach: 'Coach',
    match: 'Match',
    here: 'Here',
    link: 'By link',
    live: 'Live',
    invite: 'Invite',
    screens: 'Screens',
    daily: 'Daily puzzle',
    pastGames: 'Past games',
    review: 'Review',
    analyst: 'Analyst',
  },
  value: {
    newRound: '{board}, no moves yet',
    round: '{board}, after {moves}',
  },
  illegal: {
    offBoard: 'The board has no such square.',
    taken: 'Square {square} already holds {mark}.',
    otherBoard: 'Square {square} is in a small board that is not in play.',
    computersTurn: 'It is the computer’s turn.',
    personsTurn: 'It is a person’s turn.',
  },
  expected: {
    square: 'the name of a square, such as {example}',
    board: 'a board, such as classic, misere, ultimate, gomoku or 4x4x3',
    names: 'a list of two names',
  },
  walkthrough: {
    states: 'Each box is a state that the game can be in. The lit one is where it is now.',
    play: 'Click an empty square, or a PLAY button. Watch PLAY follow its arrow to the other player’s turn.',
    refuse:
      'Now choose that same square again. The guard isLegal is false, so PLAY is refused, and the log says why.',
    history: 'Drag the History slider to go back through your moves. Looking at the past changes nothing.',
  },
})
