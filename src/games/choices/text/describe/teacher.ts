import { BUILT_IN_SET, OWN_SET, type QuestionSet } from '#machines/choices/classroom.ts'
import type { Failure } from '#machines/choices/failure.ts'
import type { FieldFault } from '#machines/choices/faults.ts'
import { SCRIPTS, type ANSWER_COLUMNS, type Column } from '#machines/choices/reading.ts'
import type { Notice } from '#machines/choices/teacher/status.ts'
import { t } from '../teacher.ts'
import { describeFailure } from './failures.ts'

const FIELDS = [
  'id',
  'text',
  'choices',
  'difficulty',
  'topic',
  'advice',
  'explanation',
  'questions',
  'name',
  'newName',
  'className',
  'pupils',
  'username',
  'password',
] as const

/** The values for a sentence that names one person, or counts several. */
export const nameOrCount = (usernames: string[]): { name: string; count: number } => ({
  name: usernames[0] ?? '',
  count: usernames.length,
})

export function describeNotice(notice: Notice): string {
  switch (notice.code) {
    case 'questionSaved':
    case 'questionDeleted':
      return t(`notice.${notice.code}`, notice)
    case 'questionsRestored':
    case 'questionsImported':
    case 'namesFound':
      return t(`notice.${notice.code}`, notice)
    case 'importUndone':
      return t('notice.importUndone', notice)
    case 'exported':
      return t('notice.exported', { file: notice.file, more: notice.parts - 1 })
    case 'pupilsAdded': {
      const added = t('notice.pupilsAdded', notice)
      if (notice.existing.length === 0) return added
      return `${added} ${t('notice.alreadyInClass', { names: notice.existing.join(', ') })}`
    }
    case 'passwordsReset':
    case 'usersRemoved':
    case 'userSaved':
      return t(`notice.${notice.code}`, nameOrCount(notice.usernames))
    case 'setDeleted':
      return t('notice.setDeleted', notice)
    case 'saved':
    case 'fileRead':
    case 'scoresCleared':
      return t(`notice.${notice.code}`)
  }
}

/** Turns a path such as `choices.1.text` into "Choice 2". A path with no name here is shown with a capital. */
function describeField(path: string): string {
  const index = /^choices\.(\d)\.text$/.exec(path)?.[1]
  if (index) return t('questionForm.choice', { number: Number(index) + 1 })
  const pupil = /^pupils\.(\d+)$/.exec(path)?.[1]
  if (pupil) return t('classForm.pupil', { number: Number(pupil) + 1 })
  const field = FIELDS.find((each) => each === path)
  return field ? t(`fields.${field}`) : path.charAt(0).toUpperCase() + path.slice(1)
}

const isAboutField = (failure: Failure): failure is FieldFault =>
  'values' in failure && failure.values !== undefined && 'field' in failure.values

const withFieldName = <Fault extends FieldFault>(fault: Fault): Fault => ({
  ...fault,
  values: { ...fault.values, field: describeField(fault.values.field) },
})

/** Words a failure for a teacher, who knows a field by its name in the form. */
export const describeTeacherFailure = (failure: Failure): string =>
  describeFailure(isAboutField(failure) ? withFieldName(failure) : failure)

/** The two sets that every classroom has are stored under English names, until a teacher renames them. */
export function describeSet({ id, name }: QuestionSet): string {
  if (id === BUILT_IN_SET && name === 'Built-in questions') return t('sets.builtIn')
  return id === OWN_SET && name === 'Our own questions' ? t('sets.own') : name
}

const isAnswer = (column: Column): column is (typeof ANSWER_COLUMNS)[number] => column.startsWith('answer')

export const describeColumn = (column: Column): string =>
  isAnswer(column)
    ? t('reading.columns.answer', { number: Number(column.slice('answer'.length)) })
    : t(`reading.columns.${column}`)

export function describeEncoding(name: string): string {
  const script = [...SCRIPTS].find(([known]) => known === name)?.[1]
  return script ? t('reading.encoding', { script: t(`reading.scripts.${script}`), name }) : name
}
