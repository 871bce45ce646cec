import { defineAsyncComponent } from 'vue'
import { fromPromise } from 'xstate'
import { defineGame } from '#games/defineGame.ts'
import { choicesFormat, choicesStatistics, toSave } from '#machines/choices/format.ts'
import { choicesMachine } from '#machines/choices/machine.ts'
import { turnsMachine } from '#machines/choices/turns.ts'
import { connect, fetchScores, logIn, logOut, playTurn } from './actors/classroom.ts'
import { browserHistory, screenInHistory } from './actors/history.ts'
import { otherTabs } from './actors/tabs.ts'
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
      loadTeacher: fromPromise(async () => (await import('./admin/index.ts')).teacher),
    },
  }),
  input: (base) => ({ ...base, screen: screenInHistory() }),
  format: choicesFormat,
  toSave: ({ context }) => toSave(context),
  statistics: choicesStatistics,
  view: ChoicesGame,
  statisticsView: defineAsyncComponent(() => import('./StatisticsView.vue')),
})
