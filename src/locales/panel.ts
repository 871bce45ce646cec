import { defineMessages } from './i18n.ts'

/** What Crosshatch tells the statechart panel about its own actors, and what it says of the past. */
export const t = defineMessages('panel', {
  actor: {
    app: 'App',
    seat: 'Seat {mark}',
    coach: 'Coach',
    connection: 'Connection',
    statistics: 'Statistics',
    turns: 'Turns',
    teacher: 'Teacher',
    questions: 'Questions',
    questionForm: 'Question form',
    import: 'Import',
    pupils: 'Pupils',
    classForm: 'Class form',
    report: 'Report',
  },
  note: {
    practice: 'A game played from here does not count in statistics.',
    watchOnly: 'This chart can be watched from here, but takes its events only from its own screen.',
  },
  crashed: 'The statechart panel sent it a CRASH event.',
  value: {
    password: '(never shown)',
    machine: '(the chart “{id}”)',
    newRound: '{board}, no moves yet',
    round: '{board}, after {moves}',
  },
  refusal: {
    builtIn: 'Only XState itself can send {type}.',
    internal: '{type} cannot be typed, because it must come from another part of Crosshatch.',
    classroom: '{type} cannot be sent from here in a classroom, because the server would count it.',
    missing: '{type} needs “{field}”.',
    unknown: '{type} has no field “{field}”.',
    wrong: 'In {type}, “{field}” must be {expected}.',
  },
  illegal: {
    offBoard: 'The board has no such square.',
    taken: 'Square {square} already holds {mark}.',
    otherBoard: 'Square {square} is in a small board that is not in play.',
    computersTurn: 'It is the computer’s turn.',
    personsTurn: 'It is a person’s turn.',
  },
  expected: {
    object: 'an object',
    list: 'a list',
    text: 'text of at most {limit} characters',
    boolean: 'true or false',
    whole: 'a whole number from {least} to {most}',
    oneOf: 'one of these: {options}',
    square: 'the name of a square, such as {example}',
    board: 'a board, such as classic, misere, ultimate, gomoku or 4x4x3',
    names: 'a list of two names',
    link: 'the legal moves of a link, such as “board=classic&moves=5,1,9”',
    letter: 'one letter',
    word: 'a word of 2 to {limit} letters',
  },
  walkthrough: {
    states: 'Each box is a state that the game can be in. The lit one is where it is now.',
    play: 'Click an empty square, or a PLAY button. Watch PLAY follow its arrow to the other player’s turn.',
    refuse:
      'Now choose that same square again. The guard isLegal is false, so PLAY is refused, and the log says why.',
    history: 'Drag the History slider to go back through your moves. Looking at the past changes nothing.',
  },
  past: {
    title: 'The past',
    after: 'just after {event}',
    leave: 'Back to the present',
    private: 'The teacher’s pages are not shown in the past.',
    failed: 'This moment cannot be shown. The game itself is unharmed.',
  },
})
