import { defineMessages } from '#locales/i18n.ts'

/** What is wrong with a Rulebound map, solution, file or link, by the fault's code. The command uses these too. */
export const t = defineMessages('ruleboundErrors', {
  unknownCharacter: 'Row {row}, character {place}: {character} stands for nothing.',
  misplacedCharacter: 'Row {row}, character {place}: {character} is out of place.',
  unclosedStack: 'Row {row}, character {place}: a "[" is never closed.',
  unevenRow: 'Row {row} has {cells} cells, but row 1 has {expected}.',
  mapTooLarge: 'The map is {width}x{height}, and the limit is {limit}x{limit}.',
  tooManyThings: 'The map holds {count} things, and the limit is {limit}.',
  noMap: 'It has no "map" or "ascii".',
  emptyMap: 'The map is empty.',
  noSolution: 'It has no solution.',
  unknownMove: 'Move {number} of its solution, "{move}", is not u, d, l, r or s.',
  crowdedByMove: 'Move {number} makes too many things.',
  notWon: 'It is not won after {moves, plural, one {its # move} other {all # moves}}.',
  fileTooLarge: 'The file is larger than {megabytes} MB.',
  notJson: 'The file is not valid JSON from line {line}, character {place}.',
  fileCutShort: 'The file is not complete JSON: it has been cut short.',
  emptyFile: 'The file is empty.',
  newerFile: 'The file comes from a newer Crosshatch.',
  noLevels: 'The file has no list of "levels".',
  unreadableFile: 'The file could not be read.',
  missingField: '{path} is missing.',
  wrongField: '{path} has a value that Crosshatch cannot use.',
  wrongShape: 'It is not the kind of data that belongs there.',
  linkCutShort: 'It has been cut short.',
  newerLink: 'It comes from a newer Crosshatch.',
})
