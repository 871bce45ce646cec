import { defineMessages } from '#locales/i18n.ts'

/** What the statechart panel says about this game. */
export const t = defineMessages('ticTacToeGuide', {
  actor: {
    seat: 'Seat {mark}',
    coach: 'Coach',
    nextThing: 'Next thing',
    match: 'Match',
    here: 'Here',
    link: 'By link',
    live: 'Live',
    invite: 'Invite',
    screens: 'Screens',
    daily: 'Daily puzzle',
    learn: 'Learn',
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
    turnOf: {
      computer: 'It is {mark}’s turn, and the computer plays {mark}.',
      person: 'It is {mark}’s turn, and a person at this device plays {mark}.',
      friend: 'It is {mark}’s turn, and this device does not play {mark}.',
    },
  },
  note: 'A game played from here does not count in statistics, unless it is with a friend on another device.',
  expected: {
    square: 'the name of a square, such as {example}',
    board: 'a board, such as classic, misere, ultimate, gomoku or 4x4x3',
    names: 'a list of two names',
  },
  walkthrough: {
    states: 'Each box is a state that the game can be in. The lit one is where it is now.',
    skip: 'The title is on screen. Press SKIP to reach the board.',
    newGame: 'No game is under way. Press NEW_GAME to start one.',
    play: 'Press a PLAY button that is not dimmed. That event follows an arrow to the next state.',
    refuse: 'Now press a dimmed PLAY button. The guard isLegal is false for it, so it is refused.',
    history: 'This line says what happened, or why not. Drag History to look back, which changes nothing.',
  },
})
