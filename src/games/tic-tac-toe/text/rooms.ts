import { defineMessages } from '#locales/i18n.ts'

/** The question before an invitation is opened, and why a room cannot be reached or has refused something. */
export const t = defineMessages('rooms', {
  invitation: {
    question: 'Open this invitation?',
    warning: 'You have a game in progress. The live game would replace it.',
  },
  unreachable: 'The server for live games did not answer. Check the connection, and try again.',
  badInvitation: 'The invitation is incomplete. Ask your friend to send it again.',
  badCode: 'A code has {length} letters and digits. Check it, and try again.',
  badMessage: 'The server did not understand this page. Reload it, and try again.',
  unknownBoard: 'The server does not know this board.',
  noSuchRoom: 'This live game is no longer on the server. Ask your friend for a new invitation.',
  noSuchCode: 'No live game has that code. Check it, and try again.',
  seatsTaken: 'That game has both its players. To watch, ask one of them for the link.',
  notSeated: 'Only the two players can do that.',
  illegalMove: 'That move is not allowed any more.',
  notNow: 'That cannot be done just now.',
  tooFast: 'That was too quick for the server. Wait a moment, and try again.',
  tooManyGuesses: 'Too many wrong codes have been tried. Use the link, or wait a few minutes.',
  tooManyWatchers: 'This game has as many watchers as it can take.',
  tooManyRooms: 'The server cannot take another live game just now. Try later, or play by link.',
  unavailable: 'The server cannot store games just now. Try again in a moment.',
})
