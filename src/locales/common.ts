import { defineMessages } from './i18n.ts'

/** Words that the shell and several games share. */
export const t = defineMessages('common', {
  cancel: 'Cancel',
  close: 'Close',
  done: 'Done',
  endPlay: 'End play',
  playAgain: 'Play again',
  tryAgain: 'Try again',
  reload: 'Reload',
  goodbye: { title: 'Goodbye!', text: 'Thanks for playing. Come back soon.' },
  gamesPlayed: { label: 'Games played', none: 'Finish a game and it will show up here.' },
  link: { label: 'Link', copying: 'Copying…', copied: 'Copied.', copyByHand: 'Select the link and copy it.' },
})
