import type { Fault } from '#machines/choices/faults.ts'
import { defineMessages } from '#locales/i18n.ts'

/** What the classroom server says. These sentences are for people: programs read the codes. */
export const t = defineMessages('classroom', {
  // Requests
  diskFull: 'The server’s disk is full, so that was not saved. Free some space on it, then try again.',
  diskFailed: 'The server’s disk is full or faulty, so that was not saved.',
  databaseReadOnly: 'The server’s database is read-only, so that was not saved.',
  databaseUnreachable: 'The server’s database is not answering. Please try again in a moment.',
  databaseBusy: 'Another program has locked the server’s database, so that was not saved. Please try again.',
  serverError: 'The server could not do that. Please try again.',
  notLoggedIn: 'Please log in.',
  wrongPassword: 'That username and password do not match.',
  teacherNeedsHttps:
    'A teacher cannot log in over this connection. Use localhost on the server’s own computer, or https.',
  teachersOnly: 'Only a teacher can do that.',
  notYourGame: 'That game is someone else’s.',
  crossSite: 'That request came from another site.',
  noSuchRoute: 'There is no such route.',
  noSuchUser: 'There is no such user.',
  noSuchGame: 'There is no such game.',
  noSuchQuestion: 'There is no question “{id}”.',
  noSuchSet: 'There is no such set.',
  noSuchClass: 'There is no such class. Someone may have renamed or removed it.',
  changedElsewhere:
    'Someone else has changed that in the meantime, so your change was not made. Please look at it again.',
  notLastImport: 'That import cannot be undone: it has been undone already, or there has been another since.',
  namesakes: 'Some of these names are known already. Say who is new, and then create the class.',
  editedElsewhere:
    'Someone else has changed this question since you opened it, so your changes were not saved.',
  noQuestions: 'Your class has no questions at the moment. The game will go on when a teacher gives it some.',
  waitSeconds: 'Too many wrong passwords. Wait {count} seconds, or ask a teacher to reset yours.',
  waitMinutes: 'Too many wrong passwords. Wait {count} minutes, or ask a teacher to reset yours.',
  bodyTooLarge: 'That is too large: the limit is {megabytes} MB.',

  // Fields of a request
  invalid: '{field} is not valid.',
  missing: '{field} is missing.',
  empty: '{field} must not be empty.',
  notText: '{field} must be text.',
  notNumber: '{field} must be a number.',
  notWholeNumber: '{field} must be a whole number.',
  negative: '{field} must not be negative.',
  notBoolean: '{field} must be true or false.',
  notList: '{field} must be a list.',
  notJson: '{field} is not valid JSON.',
  wrongContentType: '{field} must be sent as application/json.',
  unprintable: '{field} must not hold unprintable characters.',
  onlyDots: '{field} must be more than dots.',
  notOneCorrect: '{field} must have exactly one that is correct.',
  identicalChoices: '{field} must all be different.',
  unknownEncoding: '{field} must be the name of an encoding, such as utf-8 or windows-1250.',
  invisible: '{field} must hold something that can be seen.',
  unknownDifficulty: '{field} must be 1, 2 or 3.',
  unknownRole: '{field} must be student or teacher.',
  emailAsUsername: '{field} must not be an email address.',
  teacherNeedsPassword: '{field} must be given for a teacher.',
  removingYourself: '{field} is your own, and you cannot remove yourself.',
  gameOver: '{field} comes after the end of the game.',
  tooLong: '{field} must be at most {most} characters.',
  tooMany: '{field} must have at most {most} items.',
  bankFull: '{field} would go over the limit of {most}.',
  choiceCount: '{field} must have from {least} to {most} items.',
  passwordLength: '{field} must be from {least} to {most} characters.',
  outOfRange: '{field} must be from {least} to {most}.',
  usernameTaken: '{field} “{value}” is already taken.',
  idTaken: '{field} “{value}” belongs to another question.',
  setNameTaken: '{field} “{value}” belongs to another set.',
  classNameTaken: '{field} “{value}” belongs to another class. To join the two, move the pupils.',
  wrongTurn: '{field} must be {turn}.',
  noSuchChoice: '{field} must be below {count}.',

  // Whole files
  oldOfficeFile:
    'The file is an old Excel or Word file (.xls or .doc), or is protected by a password. Save it as .xlsx, CSV or plain text (UTF-8).',
  pdfFile: 'The file is a PDF. Save it as .xlsx, CSV or plain text (UTF-8).',
  pictureFile: 'The file is a picture. Save it as .xlsx, CSV or plain text (UTF-8).',
  gzipFile: 'The file is a compressed archive. Save it as .xlsx, CSV or plain text (UTF-8).',
  utf32File: 'The file is text in the UTF-32 encoding. Save it as .xlsx, CSV or plain text (UTF-8).',
  richTextFile: 'The file is rich text (.rtf). Save it as .xlsx, CSV or plain text (UTF-8).',
  markupFile: 'The file is XML or a web page. Save it as .xlsx, CSV or plain text (UTF-8).',
  jsonFile: 'The file is JSON. Save it as .xlsx, CSV or plain text (UTF-8).',
  binaryFile: 'The file is not text or a workbook. Save it as .xlsx, CSV or plain text (UTF-8).',
  wordFile: 'The file is a Word document. Save what it holds as .xlsx, CSV or plain text.',
  powerPointFile: 'The file is a PowerPoint presentation. Save what it holds as .xlsx, CSV or plain text.',
  openDocumentFile:
    'The file is an OpenDocument file (.ods or .odt). Save what it holds as .xlsx, CSV or plain text.',
  iWorkFile: 'The file is a Numbers or Pages file. Save what it holds as .xlsx, CSV or plain text.',
  binaryWorkbook: 'The file is a binary workbook (.xlsb). Save what it holds as .xlsx, CSV or plain text.',
  zipFile: 'The file is a zip archive. Save what it holds as .xlsx, CSV or plain text.',
  emptyFile: 'The file is empty.',
  damagedWorkbook: 'The workbook is damaged or incomplete. Save it again, as .xlsx or CSV.',
  noQuestionsInSheets:
    'No questions were found. A sheet needs the headings Question, Answer 1, Answer 2 and Correct answer.',
  noQuestionsInText:
    'No questions were found. The file must be GIFT, Aiken, or a table with the headings Question, Answer 1, Answer 2 and Correct answer.',
  fileTooLarge: 'The file is larger than {megabytes} MB. Split it into smaller files.',
  workbookTooLarge:
    'The workbook unpacks to more than {megabytes} MB, or has too many cells. Copy the rows you need into a new one.',
  tooManyLines: 'The file has more than {most, number} lines. Split it into smaller files.',
  tooManyRows: 'The file has more than {most, number} rows. Split it into smaller files.',
  tooManyQuestions: 'The file has more than {most, number} questions. Split it into smaller files.',
  tooManyNames: 'The list has more than {most, number} names. Split it into classes.',

  // Warnings about a file that was read
  notUnicode:
    'The file is not Unicode, and was read in the {encoding} encoding. If any letters look wrong, choose another encoding or save the file as UTF-8.',
  unreadableCharacters:
    'Some characters could not be read in the {encoding} encoding, and are shown as �. Choose another encoding or save the file as UTF-8.',
  missingColumns: 'The header on line {line} has no {columns} column.',
  either: '{first} or {second}',
  duplicateColumn: 'Line {line} has two columns headed "{text}", and the first was used.',
  guessedColumns:
    'The headings were not recognised, so the columns were guessed from what they hold. Check each one.',
  headedFromZero: 'The answer columns are numbered from 0, so the correct answers were counted from 0 too.',
  rivalColumn:
    'Both "{used}" and "{text}" could give the correct answer, and "{used}" was used. Check the correct answers.',
  mayBeTheAnswer:
    'Line {line} gives the correct answer as "{text}", which is none of its answers. If that column holds the right answer itself, mark the other answer columns as wrong answers.',
  readAsHtml:
    '"{text}" on line {line} has HTML, which was taken for formatting. If the tags should be seen, put [plain] before the text of {count, plural, one {that question} other {the # questions like this}}.',
  htmlInCells:
    '"{text}" on line {line} has HTML, which could be formatting or a part of the text. Check {count, plural, one {that question} other {the # questions like this}}.',
  countedFromZero:
    'Line {line} gives the correct answer as 0, so the answers were counted from 0: 0 is the first answer and 1 is the second.',
  mayCountFromZero:
    'The answers were counted from 1, but the file may count from 0. Check the correct answers.',
  ambiguousAnswer:
    'The correct answer "{text}" on line {line} could be one answer’s position or another’s text. Check {count, plural, one {that question} other {the # questions like this}}.',
  oddAnswer:
    'Line {line} gives the correct answer as "{text}", unlike the other rows. Check {count, plural, one {that question} other {the # questions like this}}.',
  unclearDifficulty:
    'The difficulty "{text}" on line {line} is not 1, 2 or 3, so {count, plural, one {that question has} other {# questions have}} difficulty 2.',
  swallowedRows:
    'A quoted cell on line {line} seems to have swallowed other rows, starting at "{text}". Look for a stray quotation mark in {count, plural, one {that row} other {the # rows like this}}.',
  strayCommas:
    'The comma in "{text}" on line {line} could be a part of the text, or could end a cell. Check {count, plural, one {that row} other {the # rows like this}}.',
  unsureSplit:
    'Most of the choices could be split in more than one way, as in "{text}" on line {line}. Put each choice on its own line in the cell, or letter them A) B) C).',
  sheetNotRead: 'The sheet "{text}" was not read. Choose it to see what it holds.',
  noRows: 'There is nothing below the header.',
  noNameColumn: 'No column of names was found.',
  guessedNameColumns:
    'No heading such as "Name" was found, so the columns were guessed. Check the names, and that the first is not a heading.',
  oneOrTwoPupils:
    '"{text}" on line {line} could be one pupil or two. Check {count, plural, one {that line} other {the # lines like this}}.',
  severalClasses: 'The file holds {count} classes: {text}.',
  severalRoles:
    'The list has several roles: {text}. Everyone was taken, so remove anyone who is not a pupil.',
  listsSideBySide:
    'The columns were read as lists side by side, with several pupils on a line. Check that each holds pupils.',
  joinedColumns:
    'Column {column} was taken for a part of the name, as in "{text}". If it holds something else, such as a house or another pupil, change it below.',
  unusedNames:
    'Column {column} was not used, but may hold names, such as "{text}". If they belong to pupils, change it below.',
  mayBeTitle: '"{text}" on line {line} may be a title or a heading, or may be a pupil.',
  oddName:
    '"{text}" on line {line} is unlike the other names, and may be a title or a label. Check {count, plural, one {that name} other {the # names like this}}.',

  // Rows of a workbook
  hiddenRow: 'The row is hidden in the workbook.',
  errorCell: 'One of its cells holds the error {text}.',

  // Questions in any format
  noQuestionText: 'The question has no text.',
  noAnswers: 'It has no answers.',
  emptyAnswer: 'One of its answers has no text.',
  noCorrectAnswer: 'No answer is marked as correct.',
  severalCorrectAnswers: 'It has more than one correct answer.',
  identicalAnswers: 'Two of its answers are the same: "{text}".',
  tooFewAnswers: 'It has fewer than {least} answers.',
  tooManyAnswers: 'It has {count} answers, and the most is {most}.',
  questionTooLong: 'The question has {length, number} characters, and the most is {most, number}.',
  idTooLong: 'The id has {length, number} characters, and the most is {most, number}.',
  topicTooLong: 'The topic has {length, number} characters, and the most is {most, number}.',
  adviceTooLong: 'The advice has {length, number} characters, and the most is {most, number}.',
  explanationTooLong: 'The explanation has {length, number} characters, and the most is {most, number}.',
  answerTooLong: 'Answer {answer} has {length, number} characters, and the most is {most, number}.',

  // Tables
  extraCells:
    'It has more cells than the header. Put "double quotes" round text that holds a comma or semicolon.',
  unevenChoices:
    'Commas or slashes split its choices into {count, number}, but the usual number in this file is {usual, number}. One may be a part of a choice. Put each choice on its own line in the cell, or letter them A) B) C).',
  unclearCorrectAnswer: 'The correct answer is given as "{text}". Give the answer\'s number, such as 1.',
  absentCorrectAnswer: 'The correct answer is "{text}", but there is no such answer.',

  // Aiken
  noAnswerLine: 'No "ANSWER:" line follows its options.',
  noOptions: 'No options such as "A) …" follow it.',
  strayAnswerLine: 'No question comes before this "ANSWER:" line.',
  optionsOutOfOrder: 'Its options are not lettered A, B, C… in order.',
  notAnOptionLetter: 'The answer is "{text}", which is not the letter of one of its options.',

  // GIFT. A brace between apostrophes is shown as a brace.
  essay: 'It is an essay question. Only single-answer choice and true/false questions are used.',
  numerical: 'It is a numerical question. Only single-answer choice and true/false questions are used.',
  matching: 'It is a matching question. Only single-answer choice and true/false questions are used.',
  shortAnswer: 'It is a short-answer question. Only single-answer choice and true/false questions are used.',
  partialCredit:
    'It is a question with partial credit or several correct answers. Only single-answer choice and true/false questions are used.',
  description: "It is a description: it has no answers between '{' and '}'.",
  hasMedia: 'It has a picture, sound or video, which cannot be shown.',
  unclosedTitle: 'Its title has no closing "::".',
  unclosedAnswers: "Its answers have no closing '}'.",
  extraBraces:
    "It has more than one pair of braces. Leave a blank line between questions, and write \\'{' and \\'}' in text.",
  unmarkedFirstAnswer: 'Its first answer does not start with = or ~.',
  farTooManyAnswers: 'It has too many answers.',
  farTooLong: 'It is far too long, or has a picture in it.',

  // Class lists
  noName: 'It has no name.',
  emailAsName: 'It is an email address, and those are not kept. Give a name.',
  severalColumns:
    'It has several columns. Put a heading such as "Name" above the names, or one name on each line.',
  labelAsName: '"{text}" is a label, not a name.',
  staffAsName: '"{text}" seems to be a member of staff or a parent, not a pupil.',
  aboveHeader: '"{text}" is above the header.',
  partOfHeader:
    '"{text}" seems to belong to the header. It lacks the whole name and the email address that the pupils have.',
  otherRole: '"{text}" has the role "{role}", and other rows are marked as pupils.',
  severalLines: 'Its name runs over several lines. Look for a stray quotation mark.',
  nameTooLong: '"{text}" is longer than {most} characters.',

  // For a question that has no advice or explanation of its own
  defaults: {
    advice: 'Take your time. For each choice, ask what could happen next, and to whom.',
    explanation: 'The right choice is: {text}',
  },

  report: {
    noTopic: 'No topic',
    by: 'By',
    name: 'Name',
    group: 'Topic or class',
    answers: 'Answers',
    right: 'Right',
    accuracy: 'Accuracy (%)',
    best: 'Best score',
    topic: 'Topic',
    question: 'Question',
    pupil: 'Pupil',
  },
})

/** Keeps the faults whose values fill every placeholder in their message, so that a mismatch does not compile. */
type WithMessage<Each extends Fault> = Each extends { code: 'missingColumns' }
  ? Each
  : [Each['code'], Each['values']] extends Parameters<typeof t<Each['code']>>
    ? Each
    : never

export function describeFault(fault: WithMessage<Fault>): string {
  if (fault.code === 'namesakes') return t(fault.code)
  if (fault.code !== 'missingColumns') return t(fault.code, fault.values ?? {})
  const columns = fault.values.columns
    .map((heading) => `"${heading}"`)
    .reduce((first, second) => t('either', { first, second }))
  return t(fault.code, { line: fault.values.line, columns })
}
