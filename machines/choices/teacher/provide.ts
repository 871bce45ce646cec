import { fromPromise, type CallbackActorLogic, type PromiseActorLogic } from 'xstate'
import type { Enrolment, Preview, Report, Roster, SetList, UndoneImport, User } from '../classroom.ts'
import type { Question } from '../rules/question.ts'
import { classFormMachine, type NamesRequest, type NewClass } from './class-form.ts'
import { classNameFormMachine, type ClassRenaming } from './class-name-form.ts'
import { importMachine, type ImportHistory, type ImportRequest, type PreviewRequest } from './import.ts'
import { teacherMachine, type TeacherMachine } from './machine.ts'
import type { Card, KeepCards } from './pupils-setup.ts'
import { pupilsMachine } from './pupils.ts'
import { questionFormMachine, type QuestionEdit, type QuestionVersion } from './question-form.ts'
import { questionsMachine, type QuestionList } from './questions.ts'
import { reportMachine } from './report.ts'
import { setsMachine, type SetChange } from './sets.ts'
import type { Export } from './status.ts'
import { userFormMachine, type UserEdit } from './user-form.ts'

/** Everything that the teacher's pages ask of the server. Each function rejects with a `RequestError`. */
export interface TeacherApi {
  listQuestions: () => Promise<QuestionList>
  saveQuestion: (edit: QuestionEdit) => Promise<Question>
  deleteQuestion: (question: QuestionVersion) => Promise<{ id: string }>
  restoreQuestions: () => Promise<number>
  exportQuestions: (set: string) => Promise<Export>
  previewFile: (request: PreviewRequest) => Promise<Preview & Pick<SetList, 'sets'>>
  importQuestions: (request: ImportRequest) => Promise<number>
  findLastImport: () => Promise<ImportHistory>
  undoImport: (id: number) => Promise<UndoneImport>
  listSets: () => Promise<SetList>
  changeSets: (change: SetChange) => Promise<void>
  saveUser: (edit: UserEdit) => Promise<User>
  renameClass: (renaming: ClassRenaming) => Promise<{ name: string }>
  listUsers: () => Promise<User[]>
  listAddresses: () => Promise<string[]>
  readNames: (request: NamesRequest) => Promise<Roster>
  createClass: (newClass: NewClass) => Promise<Enrolment>
  resetPassword: (user: User) => Promise<Card>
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
      sets: setsMachine.provide({
        actors: { listSets: toActor(api.listSets), changeSets: toActor(api.changeSets) },
      }),
      import: importMachine.provide({
        actors: {
          previewFile: toActor(api.previewFile),
          importQuestions: toActor(api.importQuestions),
          findLastImport: toActor(api.findLastImport),
          undoImport: toActor(api.undoImport),
        },
      }),
      pupils: pupilsMachine.provide({
        actors: {
          form: classFormMachine.provide({
            actors: { readNames: toActor(api.readNames), createClass: toActor(api.createClass) },
          }),
          userForm: userFormMachine.provide({ actors: { saveUser: toActor(api.saveUser) } }),
          classNameForm: classNameFormMachine.provide({ actors: { renameClass: toActor(api.renameClass) } }),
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
