import { fromPromise, type CallbackActorLogic, type PromiseActorLogic } from 'xstate'
import type { Credentials, Enrolment, Report, Roster, User } from '../classroom.ts'
import type { Question } from '../rules/question.ts'
import { classFormMachine, type NewClass } from './class-form.ts'
import { importMachine, type FilePreview, type ImportRequest } from './import.ts'
import { teacherMachine, type TeacherMachine } from './machine.ts'
import type { KeepCards } from './pupils-setup.ts'
import { pupilsMachine } from './pupils.ts'
import { questionFormMachine, type QuestionEdit } from './question-form.ts'
import { questionsMachine } from './questions.ts'
import { reportMachine } from './report.ts'
import type { Export } from './status.ts'

/** Everything that the teacher's pages ask of the server. Each function rejects with a `RequestError`. */
export interface TeacherApi {
  listQuestions: () => Promise<Question[]>
  saveQuestion: (edit: QuestionEdit) => Promise<Question>
  deleteQuestion: (question: { id: string }) => Promise<{ id: string }>
  restoreQuestions: () => Promise<number>
  exportQuestions: () => Promise<Export>
  previewFile: (file: File) => Promise<FilePreview>
  importQuestions: (request: ImportRequest) => Promise<number>
  listUsers: () => Promise<User[]>
  listAddresses: () => Promise<string[]>
  readNames: (source: File | string) => Promise<Roster>
  createClass: (newClass: NewClass) => Promise<Enrolment>
  resetPassword: (user: User) => Promise<Credentials>
  removeUser: (user: User) => Promise<void>
  fetchReport: (className: string) => Promise<Report>
  exportReport: (className: string) => Promise<Export>
  clearScores: () => Promise<void>
}

const toActor = <Output, Input>(call: (input: Input) => Promise<Output>): PromiseActorLogic<Output, Input> =>
  fromPromise<Output, Input>(({ input }) => call(input))

/** Provides the teacher's chart, and every chart below it, with its actors. */
export function provideTeacher(
  api: TeacherApi,
  cardKeeper: CallbackActorLogic<KeepCards, string>,
): TeacherMachine {
  return teacherMachine.provide({
    actors: {
      questions: questionsMachine.provide({
        actors: {
          form: questionFormMachine.provide({ actors: { saveQuestion: toActor(api.saveQuestion) } }),
          listQuestions: toActor(api.listQuestions),
          deleteQuestion: toActor(api.deleteQuestion),
          restoreQuestions: toActor(api.restoreQuestions),
          exportQuestions: toActor(api.exportQuestions),
        },
      }),
      import: importMachine.provide({
        actors: { previewFile: toActor(api.previewFile), importQuestions: toActor(api.importQuestions) },
      }),
      pupils: pupilsMachine.provide({
        actors: {
          form: classFormMachine.provide({
            actors: { readNames: toActor(api.readNames), createClass: toActor(api.createClass) },
          }),
          cardKeeper,
          listUsers: toActor(api.listUsers),
          listAddresses: toActor(api.listAddresses),
          resetPassword: toActor(api.resetPassword),
          removeUser: toActor(api.removeUser),
        },
      }),
      report: reportMachine.provide({
        actors: {
          fetchReport: toActor(api.fetchReport),
          exportReport: toActor(api.exportReport),
          clearScores: toActor(api.clearScores),
        },
      }),
    },
  })
}
