import { defineAsyncComponent } from 'vue'
import { defineGame, type LinkEvents } from '#games/defineGame.ts'
import { describeError } from './text/describe/errors.ts'
import { t } from './text/game.ts'
import type { RuleboundEvent } from '#machines/rulebound/events.ts'
import { parseLink } from '#machines/rulebound/files.ts'
import { ruleboundFormat, toSave } from '#machines/rulebound/format.ts'
import { ruleboundStatistics } from '#machines/rulebound/statistics.ts'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import { isSameLevel } from '#machines/rulebound/library.ts'
import { ruleboundMachine } from '#machines/rulebound/machine.ts'
import { ownLevelsMachine } from '#machines/rulebound/own-levels.ts'
import { BULB, LINK } from '#ui/icons.ts'
import { readLevels } from './map/readLevels.ts'
import RuleboundGame from './RuleboundGame.vue'
import { solver } from './solver.ts'

export default defineGame({
  machine: ruleboundMachine.provide({
    actors: { solver, ownLevels: ownLevelsMachine.provide({ actors: { readLevels } }) },
  }),
  input: (base) => base,
  format: ruleboundFormat,
  statistics: ruleboundStatistics,
  toSave,
  view: RuleboundGame,
  statisticsView: defineAsyncComponent(() => import('./dialogs/StatisticsView.vue')),
  resetWarning: () => t('statistics.resetWarning'),
  dialogs: {
    words: defineAsyncComponent(() => import('./dialogs/WordsDialog.vue')),
    share: defineAsyncComponent(() => import('./dialogs/ShareDialog.vue')),
  },
  menu: [
    { label: () => t('words.title'), icon: BULB, dialog: 'words' },
    { label: () => t('share.menuItem'), icon: LINK, dialog: 'share' },
  ],
  // Other sites add a `v` of their own, and a level's link never begins with it.
  linkFields: ['name', 'map'],
  readLink(link): LinkEvents<RuleboundEvent> {
    const level = parseLink(link)
    // A link to a built-in level opens that level, and does not add a copy to the player's own.
    const builtIn = BUILT_IN_LEVELS.find((each) => isSameLevel(each, level))
    if (builtIn) return { events: [{ type: 'OPEN', level: builtIn }] }
    return {
      events: [
        { type: 'KEEP_LEVELS', levels: [level] },
        { type: 'OPEN', level },
      ],
    }
  },
  describeError,
})
