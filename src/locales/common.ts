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
  undo: { label: 'Undo', hint: 'Bring back the unfinished game' },
  goodbye: { title: 'Goodbye!', text: 'Thanks for playing. Come back soon.' },
  notUnicode: 'The file is not Unicode text. Save it as UTF-8, and try again.',
  gamesPlayed: { label: 'Games played', none: 'Finish a game and it will show up here.' },
  link: { label: 'Link', copying: 'Copying…', copied: 'Copied.', copyByHand: 'Select the link and copy it.' },
})
