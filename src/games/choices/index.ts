import { defineAsyncComponent } from 'vue'
import { reloadHolds } from '#actors/holds.ts'
import { defineGame } from '#games/defineGame.ts'
import { choicesFormat, choicesStatistics, toSave } from '#machines/choices/format.ts'
import { choicesMachine } from '#machines/choices/machine.ts'
import { roundStatus } from '#machines/choices/status.ts'
import { provideTeacher } from '#machines/choices/teacher/provide.ts'
import { turnsMachine } from '#machines/choices/turns.ts'
import { connect, fetchScores, logIn, logOut, playTurn } from './actors/classroom.ts'
import { browserHistory, screenInHistory } from './actors/history.ts'
import { otherTabs } from './actors/tabs.ts'
import { teacherApi } from './admin/api.ts'
import { cardKeeper } from './admin/cardKeeper.ts'
import ChoicesGame from './ChoicesGame.vue'

export default defineGame({
  machine: choicesMachine.provide({
    actors: {
      history: browserHistory,
      tabs: otherTabs,
      connect,
      logIn,
      logOut,
      turns: turnsMachine.provide({ actors: { playTurn } }),
      fetchScores,
      teacher: provideTeacher(teacherApi, cardKeeper),
    },
    guards: { wouldLoseWork: ({ context }) => context.session !== null && reloadHolds.size > 0 },
  }),
  input: (base) => ({ ...base, screen: screenInHistory() }),
  format: choicesFormat,
  toSave: ({ context }) => toSave(context),
  roundStatus,
  statistics: choicesStatistics,
  view: ChoicesGame,
  statisticsView: defineAsyncComponent(() => import('./StatisticsView.vue')),
})
