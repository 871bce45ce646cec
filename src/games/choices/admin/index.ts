import { reloadHolds } from '#actors/holds.ts'
import { provideTeacher } from '#machines/choices/teacher/provide.ts'
import { teacherApi } from './api.ts'
import { cardKeeper } from './cardKeeper.ts'

// The teacher's pages and their charts load together, when a teacher first opens Admin.

export { default as AdminScreen } from './AdminScreen.vue'

export const teacher = provideTeacher(teacherApi, cardKeeper)

addEventListener('beforeunload', (event) => {
  if (reloadHolds.size > 0) event.preventDefault()
})
