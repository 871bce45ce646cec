import type { classFormMachine } from '#machines/choices/teacher/class-form.ts'
import type { classNameFormMachine } from '#machines/choices/teacher/class-name-form.ts'
import type { importMachine } from '#machines/choices/teacher/import.ts'
import type { TeacherMachine } from '#machines/choices/teacher/machine.ts'
import type { pupilsMachine } from '#machines/choices/teacher/pupils.ts'
import type { questionFormMachine } from '#machines/choices/teacher/question-form.ts'
import type { questionsMachine } from '#machines/choices/teacher/questions.ts'
import type { reportMachine } from '#machines/choices/teacher/report.ts'
import type { setsMachine } from '#machines/choices/teacher/sets.ts'
import type { userFormMachine } from '#machines/choices/teacher/user-form.ts'
import { useChild, type ChartFor } from '#games/useChild.ts'
import { useChoices } from '../useChoices.ts'

// The teacher's components reach their charts through these.

export const useTeacher = (): ChartFor<TeacherMachine> =>
  useChild(useChoices().snapshot.value.children.teacher)

export const useQuestions = (): ChartFor<typeof questionsMachine> =>
  useChild(useTeacher().snapshot.value.children.questions)

export const useQuestionForm = (): ChartFor<typeof questionFormMachine> =>
  useChild(useQuestions().snapshot.value.children.form)

export const useSets = (): ChartFor<typeof setsMachine> => useChild(useTeacher().snapshot.value.children.sets)

export const useUserForm = (): ChartFor<typeof userFormMachine> =>
  useChild(usePupils().snapshot.value.children.userForm)

export const useImport = (): ChartFor<typeof importMachine> =>
  useChild(useTeacher().snapshot.value.children.import)

export const usePupils = (): ChartFor<typeof pupilsMachine> =>
  useChild(useTeacher().snapshot.value.children.pupils)

export const useClassForm = (): ChartFor<typeof classFormMachine> =>
  useChild(usePupils().snapshot.value.children.form)

export const useClassNameForm = (): ChartFor<typeof classNameFormMachine> =>
  useChild(usePupils().snapshot.value.children.classNameForm)

export const useReport = (): ChartFor<typeof reportMachine> =>
  useChild(useTeacher().snapshot.value.children.report)
