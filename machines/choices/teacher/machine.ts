import { sendParent, sendTo, setup } from 'xstate'
import { importMachine } from './import.ts'
import { pupilsMachine } from './pupils.ts'
import { questionsMachine } from './questions.ts'
import { reportMachine } from './report.ts'
import { setsMachine } from './sets.ts'
import { EXPIRED } from './status.ts'

export type TeacherEvent =
  { type: 'OPEN' | 'CLOSE' | 'QUESTIONS' | 'SETS' | 'IMPORT' | 'PUPILS' | 'REPORT' } | typeof EXPIRED

/** Chooses among the teacher's pages. Each page is a child actor with a chart of its own. */
export const teacherMachine = setup({
  types: {
    context: {} as { teacherId: string },
    input: {} as { teacherId: string },
    events: {} as TeacherEvent,
    children: {} as {
      questions: 'questions'
      sets: 'sets'
      import: 'import'
      pupils: 'pupils'
      report: 'report'
    },
  },
  actors: {
    /** Runs the page that lists and edits questions. */
    questions: questionsMachine,
    /** Runs the page that says which sets each class plays. */
    sets: setsMachine,
    /** Runs the page that imports questions from a file. */
    import: importMachine,
    /** Runs the page of pupils and their login cards. */
    pupils: pupilsMachine,
    /** Runs the page of results. */
    report: reportMachine,
  },
  actions: {
    /** Sends OPEN to the pupils’ page, as it is now on screen. */
    openPupils: sendTo('pupils', { type: 'OPEN' }),
    /** Sends CLOSE to the pupils’ page, as it has been left. */
    closePupils: sendTo('pupils', { type: 'CLOSE' }),
    /** Sends EXPIRED to the parent chart, as the login has run out. */
    reportExpiry: sendParent(EXPIRED),
  },
}).createMachine({
  id: 'teacher',
  description: 'The teacher’s pages.',
  context: ({ input }) => input,
  // This actor outlives its page, because a reply with new passwords must never be lost.
  invoke: { id: 'pupils', src: 'pupils', input: ({ context }) => context },
  initial: 'closed',
  states: {
    closed: { description: 'The teacher is on another screen.', on: { OPEN: 'questions' } },
    questions: {
      description: 'The list of questions is on screen.',
      invoke: { id: 'questions', src: 'questions' },
      on: { SETS: 'sets', IMPORT: 'import', PUPILS: 'pupils', REPORT: 'report', CLOSE: 'closed' },
    },
    sets: {
      description: 'The sets, and the classes that play them, are on screen.',
      invoke: { id: 'sets', src: 'sets' },
      on: { QUESTIONS: 'questions', IMPORT: 'import', PUPILS: 'pupils', REPORT: 'report', CLOSE: 'closed' },
    },
    import: {
      description: 'The page that imports a file is on screen.',
      invoke: { id: 'import', src: 'import' },
      on: { QUESTIONS: 'questions', SETS: 'sets', PUPILS: 'pupils', REPORT: 'report', CLOSE: 'closed' },
    },
    pupils: {
      description: 'The classes and the login cards are on screen.',
      entry: 'openPupils',
      exit: 'closePupils',
      on: { QUESTIONS: 'questions', SETS: 'sets', IMPORT: 'import', REPORT: 'report', CLOSE: 'closed' },
    },
    report: {
      description: 'The report is on screen.',
      invoke: { id: 'report', src: 'report' },
      on: { QUESTIONS: 'questions', SETS: 'sets', IMPORT: 'import', PUPILS: 'pupils', CLOSE: 'closed' },
    },
  },
  on: { EXPIRED: { actions: 'reportExpiry' } },
})

export type TeacherMachine = typeof teacherMachine
