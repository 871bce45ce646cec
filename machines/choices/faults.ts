// Why the classroom server refuses a request, a file or one entry of a file. The sentences for these codes are in
// src/games/choices/text/classroom.ts. The codes and values are part of the API, so never rename one.

import type { Namesake } from './namesakes.ts'
import type { StoredQuestion } from './rules/question.ts'

/** One member for each code, so that checking `code` narrows `values`. */
type Coded<Code extends string, Values = undefined> = Code extends string
  ? Values extends undefined
    ? { code: Code; values?: undefined }
    : { code: Code; values: Values }
  : never

/** A failure of the database that whoever runs the server can put right. */
export type StorageFailure =
  'diskFull' | 'diskFailed' | 'databaseReadOnly' | 'databaseBusy' | 'databaseUnreachable'

/** A request cannot be carried out. */
export type RequestFault =
  | Coded<StorageFailure | 'serverError'>
  | Coded<'notLoggedIn' | 'wrongPassword' | 'teachersOnly' | 'notYourGame' | 'crossSite'>
  | Coded<'teacherNeedsHttps'>
  | Coded<'noSuchRoute' | 'noSuchUser' | 'noSuchGame' | 'noSuchSet' | 'noQuestions'>
  | Coded<'editedElsewhere', { current: StoredQuestion }>
  | Coded<'changedElsewhere' | 'noSuchClass' | 'notLastImport'>
  | Coded<'namesakes', { namesakes: Namesake[] }>
  | Coded<'noSuchQuestion', { id: string }>
  | Coded<'waitSeconds' | 'waitMinutes', { count: number }>
  | Coded<'bodyTooLarge', { megabytes: number }>

/** One field of a request is invalid. `field` is its dotted path, such as `choices.1.text`. */
export type FieldFault =
  | Coded<
      | 'invalid'
      | 'missing'
      | 'empty'
      | 'notText'
      | 'notNumber'
      | 'notWholeNumber'
      | 'negative'
      | 'notBoolean'
      | 'notList'
      | 'notJson'
      | 'wrongContentType'
      | 'unprintable'
      | 'onlyDots'
      | 'notOneCorrect'
      | 'identicalChoices'
      | 'unknownEncoding'
      | 'invisible'
      | 'unknownDifficulty'
      | 'unknownRole'
      | 'emailAsUsername'
      | 'teacherNeedsPassword'
      | 'removingYourself'
      | 'gameOver',
      { field: string }
    >
  | Coded<'tooLong' | 'tooMany' | 'bankFull', { field: string; most: number }>
  | Coded<'choiceCount' | 'passwordLength' | 'outOfRange', { field: string; least: number; most: number }>
  | Coded<'usernameTaken' | 'idTaken' | 'setNameTaken' | 'classNameTaken', { field: string; value: string }>
  | Coded<'wrongTurn', { field: string; turn: number }>
  | Coded<'noSuchChoice', { field: string; count: number }>

/** A kind of file that cannot be read. */
export type UnsupportedFile =
  | 'oldOfficeFile'
  | 'pdfFile'
  | 'pictureFile'
  | 'gzipFile'
  | 'utf32File'
  | 'richTextFile'
  | 'markupFile'
  | 'jsonFile'
  | 'binaryFile'
  | 'wordFile'
  | 'powerPointFile'
  | 'openDocumentFile'
  | 'iWorkFile'
  | 'binaryWorkbook'
  | 'zipFile'

/** A whole file cannot be used. */
export type FileFault =
  | Coded<UnsupportedFile>
  | Coded<'emptyFile' | 'damagedWorkbook' | 'noQuestionsInSheets' | 'noQuestionsInText'>
  | Coded<'fileTooLarge' | 'workbookTooLarge', { megabytes: number }>
  | Coded<'tooManyLines' | 'tooManyRows' | 'tooManyQuestions' | 'tooManyNames', { most: number }>

/** A question in a file cannot be used. `text` is a short excerpt from the file. */
export type QuestionFault =
  | Coded<'noQuestionText' | 'noAnswers' | 'emptyAnswer' | 'noCorrectAnswer' | 'severalCorrectAnswers'>
  | Coded<'identicalAnswers', { text: string }>
  | Coded<'tooFewAnswers', { least: number }>
  | Coded<'tooManyAnswers', { count: number; most: number }>
  | Coded<
      'questionTooLong' | 'idTooLong' | 'topicTooLong' | 'adviceTooLong' | 'explanationTooLong',
      { length: number; most: number }
    >
  | Coded<'answerTooLong', { answer: number; length: number; most: number }>
  // Tables
  | Coded<'extraCells'>
  | Coded<'unevenChoices', { count: number; usual: number }>
  | Coded<'unclearCorrectAnswer' | 'absentCorrectAnswer', { text: string }>
  // Aiken
  | Coded<'noAnswerLine' | 'noOptions' | 'strayAnswerLine' | 'optionsOutOfOrder'>
  | Coded<'notAnOptionLetter', { text: string }>
  // GIFT
  | Coded<'essay' | 'numerical' | 'matching' | 'shortAnswer' | 'partialCredit' | 'description' | 'hasMedia'>
  | Coded<
      | 'unclosedTitle'
      | 'unclosedAnswers'
      | 'extraBraces'
      | 'unmarkedFirstAnswer'
      | 'farTooManyAnswers'
      | 'farTooLong'
    >

/** An entry in a class list is not a name. */
export type NameFault =
  | Coded<'noName' | 'emailAsName' | 'severalColumns' | 'severalLines'>
  | Coded<'labelAsName' | 'staffAsName' | 'aboveHeader' | 'partOfHeader', { text: string }>
  | Coded<'otherRole', { text: string; role: string }>
  | Coded<'nameTooLong', { text: string; most: number }>

/** A row of a workbook is left out, whatever it holds. */
export type RowFault = Coded<'hiddenRow'> | Coded<'errorCell', { text: string }>

/** A file was read, but the teacher should look at something. `line` is the first of `count` such rows. */
export type Warning =
  | Coded<'notUnicode' | 'unreadableCharacters', { encoding: string }>
  | Coded<'missingColumns', { line: number; columns: string[] }>
  | Coded<'duplicateColumn' | 'mayBeTheAnswer' | 'mayBeTitle', { line: number; text: string }>
  | Coded<'guessedColumns' | 'guessedNameColumns' | 'mayCountFromZero' | 'noNameColumn' | 'noRows'>
  | Coded<'headedFromZero' | 'listsSideBySide'>
  | Coded<'rivalColumn', { used: string; text: string }>
  | Coded<'countedFromZero', { line: number }>
  | Coded<
      | 'ambiguousAnswer'
      | 'oddAnswer'
      | 'unclearDifficulty'
      | 'swallowedRows'
      | 'strayCommas'
      | 'unsureSplit'
      | 'oneOrTwoPupils'
      | 'oddName'
      | 'htmlInCells'
      | 'readAsHtml',
      { line: number; count: number; text: string }
    >
  | Coded<'sheetNotRead' | 'severalRoles', { text: string }>
  | Coded<'severalClasses', { count: number; text: string }>
  | Coded<'joinedColumns' | 'unusedNames', { column: number; text: string }>

export type Fault = RequestFault | FieldFault | FileFault | QuestionFault | NameFault | RowFault | Warning

/** An entry that a reader has left out, while the rest of its file may be used. */
export interface SkippedEntry {
  line: number
  fault: QuestionFault | NameFault | RowFault
}

/** The body of every refusal by the API. `error` is the fault in English. */
export type RefusalBody = Fault & { error: string; field?: string }
