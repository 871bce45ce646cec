import { defineMessages } from './i18n.ts'

export const t = defineMessages('shellDialogs', {
  about: {
    title: 'About {name}',
    picture: 'A smiling X and O fly a tic-tac-toe kite over green hills',
    description:
      'Tic-tac-toe you can install and play offline, driven by a statechart you can watch running.',
    version: 'Version',
    author: 'Author',
    licence: 'Licence',
    typeface: 'Typeface',
    typefaceCredit: 'Fredoka, under the SIL Open Font License',
    words: 'Words',
    wordsCredit: 'From the Spache, Dale–Chall and SCOWL lists',
  },
  statistics: {
    title: 'Statistics',
    export: 'Export backup',
    import: 'Import backup',
    reset: 'Reset',
    resetQuestion: 'Erase every {game} result? This cannot be undone.',
    confirmReset: 'Yes, reset',
    progress: 'Progress',
    exported: 'Your backup is {fileName}.',
    importedNothing: 'Everything in that backup was already here.',
    importedResults: 'Imported {results, plural, one {# result} other {# results}}.',
    importedBoth:
      'Imported {results, plural, one {# result} other {# results}} and {saves, plural, one {# saved game} other {# saved games}}.',
    applied:
      'Took {count, plural, one {# name, list or setting} other {# names, lists and settings}} from the backup.',
    outdated:
      'Kept {count, plural, one {# name, list or setting that is} other {# names, lists and settings that are}} newer here.',
    wasReset: 'Statistics have been reset.',
  },
})
