import { defineMessages } from '#locales/i18n.ts'

export const t = defineMessages('friendLink', {
  send: 'Send your move',
  rematch: 'Rematch',
  dialog: {
    title: 'A link for your friend',
    first: 'Send this link to your friend. They play their move and send a link back.',
    move: 'Send this link to your friend, then open the one that they send back.',
    ending: 'Send this last link, so that your friend sees the result too.',
    rematch: 'Your friend begins the rematch. Send this link, so that they can make the first move.',
    answered: 'The game has moved on in another tab, so this link is no longer needed.',
  },
  note: {
    own: 'That is your own link. Send it to your friend: the game is waiting for their move.',
    ownEnding: 'That is your own link. Send it to your friend, so that they see the result too.',
    answered: 'You have already answered that link, so here is the game as it stands now.',
    old: 'That link is from earlier in your match, so here is the game as it stands now.',
  },
  fault: {
    damaged: 'It has been cut short or altered on its way. Ask your friend to send it again.',
    otherHistory:
      'Its earlier moves are not the ones that were played on this device, so it has been altered or comes from another player. Your game is unchanged.',
    tooManyMoves:
      'It adds more than your friend’s one move. If you played your last move on another device or in another browser, open it there. Your game is unchanged.',
    yourSeat: 'It plays a move for you that was not made on this device. Your game is unchanged.',
  },
})
