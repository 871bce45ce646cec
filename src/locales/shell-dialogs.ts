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
    failed: {
      export: 'Nothing was exported. {cause}',
      import: 'Nothing was imported. {cause}',
      reset: 'Nothing was reset. {cause}',
    },
    wasReset: 'Statistics have been reset.',
  },
  backup: {
    empty: 'The file is empty.',
    cutShort: 'The backup is cut short or damaged, so it cannot be read.',
    notABackup: 'The file is not a Crosshatch backup.',
    tooLarge: 'The file is too large: {megabytes} MB, where the limit is {limit} MB.',
    noGame: 'It names no game.',
    storageBlocked: 'The browser’s storage is blocked.',
    storageFull: 'This device’s storage is full.',
    storageFailed: 'Storage failed ({detail}).',
    newerFormat: 'It comes from a newer Crosshatch (format {version}).',
    unknownGame: 'It is for a game that this version lacks ("{game}").',
    missingField: '{path} is missing.',
    wrongField: '{path} has a value that Crosshatch cannot use.',
    wrongShape: 'It is not the kind of data that belongs there.',
    damaged: {
      file: 'The backup is damaged. {cause}',
      preferences: 'The preferences entry is damaged. {cause}',
      save: 'Save {number} is damaged. {cause}',
      match: 'Match {number} is damaged. {cause}',
      field: 'Profile entry {number} is damaged. {cause}',
      result: 'Result {number} is damaged. {cause}',
    },
    tooNew: {
      file: 'The backup cannot be read until you update. {cause}',
      preferences: 'The preferences entry cannot be read until you update. {cause}',
      save: 'Save {number} cannot be read until you update. {cause}',
      match: 'Match {number} cannot be read until you update. {cause}',
      field: 'Profile entry {number} cannot be read until you update. {cause}',
      result: 'Result {number} cannot be read until you update. {cause}',
    },
  },
})
