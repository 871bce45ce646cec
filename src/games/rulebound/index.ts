import { defineAsyncComponent } from 'vue'
import { fromPromise } from 'xstate'
import { defineGame, type LinkEvents } from '#games/defineGame.ts'
import type { SearchResult } from '#machines/rulebound/engine/search.ts'
import { parseLink } from '#machines/rulebound/files.ts'
import { ruleboundFormat } from '#machines/rulebound/format.ts'
import { ruleboundLedger } from '#machines/rulebound/ledger.ts'
import { ruleboundMachine, saveOf, type RuleboundEvent } from '#machines/rulebound/machine.ts'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import { withOwnId } from '#machines/rulebound/rules/level.ts'
import type { Context } from '#machines/rulebound/session.ts'
import { BULB, LINK } from '#ui/icons.ts'
import { askSolver } from './hint.ts'
import RuleboundGame from './RuleboundGame.vue'

export default defineGame({
  machine: ruleboundMachine.provide({
    actors: { solver: fromPromise<SearchResult, Context>(({ input, signal }) => askSolver(input, signal)) },
  }),
  input: (base) => base,
  format: ruleboundFormat,
  ledger: ruleboundLedger,
  toSave: saveOf,
  view: RuleboundGame,
  statistics: defineAsyncComponent(() => import('./StatisticsView.vue')),
  dialogs: {
    words: {
      label: () => 'Words and keys',
      icon: BULB,
      component: defineAsyncComponent(() => import('./WordsDialog.vue')),
    },
    share: {
      label: () => 'Share level',
      icon: LINK,
      component: defineAsyncComponent(() => import('./ShareDialog.vue')),
    },
  },
  readLink(link): LinkEvents<RuleboundEvent> {
    const level = parseLink(link)
    const builtIn = BUILT_IN_LEVELS.find((each) => withOwnId(each).id === level.id)
    if (builtIn) return { events: [{ type: 'OPEN', level: builtIn }] }
    return { events: [{ type: 'MAP' }, { type: 'SHELVE', keep: [level] }, { type: 'OPEN', level }] }
  },
})
