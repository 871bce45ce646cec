import { defineMessages } from '#locales/i18n.ts'

/** What a player reads in Choices. The teacher's pages have their own catalogue. */
export const t = defineMessages('choices', {
  title: 'Choices',
  back: 'Back',
  place: { classroom: 'classroom', device: 'this device' },
  connecting: { looking: 'Looking for a classroom…', alone: 'Play on your own' },
  login: {
    title: 'Log in',
    noTeacher: 'This classroom has no teacher yet. On the server, run: crosshatch classroom add-teacher NAME',
    pupilsOnly:
      'Only pupils can log in here. Teachers log in at localhost on the server’s own computer, or over https.',
    username: 'Username',
    password: 'Password',
  },
  menu: {
    introduction:
      'Every choice online leads somewhere. Raise your Reputation to 100 before the Virus gets there.',
    name: 'Your name, for the scores',
    play: 'Play',
    admin: 'Admin',
    unsavedWork: 'Admin still holds login cards or a half-written question. Logging out will erase them.',
    logOutAnyway: 'Erase them and leave',
    english: 'The built-in questions are in English.',
    logOut: 'Log out',
    alone: 'You are playing on your own. Your teacher will not see these games.',
    rejoin: 'Rejoin the classroom',
    stillLoggedIn: 'You are still logged in.',
  },
  game: {
    reputation: 'Reputation',
    virus: 'Virus',
    turn: 'Turn',
    points: '{count, plural, one {# point} other {# points}}',
    retrying: 'Your game is safe. Trying again…',
    advice: 'Advice',
    next: 'Next',
    alreadyAnswered: 'You had already answered this one.',
    right: 'Good choice.',
    wrong: 'Not this time.',
  },
  verdict: { sending: '(sending)', right: '(right)', wrong: '(wrong)' },
  ending: {
    won: 'You win!',
    lost: 'The virus wins.',
    score: '{count, plural, one {Your score is # turn.} other {Your score is # turns.}} Fewer is better.',
    comfort: 'You lose this time. In real life, a trusted adult can help you put things right.',
  },
  goodbye: { progress: 'Reputation {reputation} after turn {turn}', menu: 'Back to the menu' },
  scores: {
    title: 'Scores',
    table: 'Top ten',
    position: 'Position',
    username: 'Username',
    score: 'Score',
    order: 'Fewest turns first, then least advice.',
    none: 'Nobody has won yet. Be the first.',
    localOnly: 'A classroom server keeps its own scores, which are not here.',
  },
  failure: {
    unreachable: 'The classroom server cannot be reached.',
    loggedOut: 'You have been logged out. Log in to carry on.',
    unexpected: 'Something went wrong on this page.',
    noNames: 'No names were found.',
    uploadTooLarge: 'The file is larger than {megabytes} MB.',
  },
})
