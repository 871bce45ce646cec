import { defineAsyncComponent } from 'vue'
import { waitFor } from 'xstate'
import { defineGame } from '#games/defineGame.ts'
import { ticTacToeFormat, toSave } from '#machines/tic-tac-toe/format.ts'
import { selectTable } from '#machines/tic-tac-toe/match/select.ts'
import { SCREEN_FIELDS, TABLE, type Address } from '#machines/tic-tac-toe/screens/address.ts'
import type { ScreensEvent } from '#machines/tic-tac-toe/screens/setup.ts'
import { ticTacToeStatistics } from '#machines/tic-tac-toe/statistics.ts'
import { roundStatus } from '#machines/tic-tac-toe/status.ts'
import { CALENDAR, CAP, CLOCK, INVITE, PEOPLE } from '#ui/icons.ts'
import { measurePaintedSplash } from '#ui/paintedSplash.ts'
import { resumeNotedSeats } from './actors/matches.ts'
import { machine } from './machine.ts'
import { describeError } from './text/describe/errors.ts'
import { t as lessons } from './text/lessons.ts'
import { t } from './text/table.ts'
import TicTacToeGame from './TicTacToeGame.vue'

const go = (address: Address): ScreensEvent => ({ type: 'GO', address })

export default defineGame({
  machine,
  input: async (base) => ({ ...(await resumeNotedSeats(base)), splashShownFor: measurePaintedSplash() }),
  format: ticTacToeFormat,
  toSave,
  roundStatus,
  profileActor: ({ children }) => children.match,
  statistics: ticTacToeStatistics,
  view: TicTacToeGame,
  statisticsView: defineAsyncComponent(() => import('./statistics/StatisticsView.vue')),
  dialogs: {
    setup: defineAsyncComponent(() => import('./dialogs/SetupDialog.vue')),
    link: defineAsyncComponent(() => import('./dialogs/LinkDialog.vue')),
    moves: defineAsyncComponent(() => import('./coach/MovesDialog.vue')),
    invite: defineAsyncComponent(() => import('./friend/InviteDialog.vue')),
    sendMove: defineAsyncComponent(() => import('./friend/SendMoveDialog.vue')),
    resign: defineAsyncComponent(() => import('./friend/ResignQuestion.vue')),
  },
  menuActor: ({ children }) => children.screens,
  menu: [
    // It changes the table, so it brings the table into view first.
    { label: () => t('dialog.setup'), icon: PEOPLE, event: go(TABLE), dialog: 'setup' },
    { label: () => t('dialog.invite'), icon: INVITE, dialog: 'invite' },
    { label: () => t('dialog.daily'), icon: CALENDAR, group: 'practice', event: go({ screen: 'daily' }) },
    { label: () => lessons('title'), icon: CAP, group: 'practice', event: go({ screen: 'learn' }) },
    {
      label: () => t('dialog.pastGames'),
      icon: CLOCK,
      group: 'history',
      event: go({ screen: 'pastGames', filter: {} }),
    },
  ],
  variant: ({ context }) => context.round.board,
  linkFields: ['board', 'moves', 'first', 'play', 'match', 'room'],
  screenFields: SCREEN_FIELDS,
  async readLink(link, actor) {
    const fields = new URLSearchParams(link)
    if (SCREEN_FIELDS.some((name) => fields.has(name)))
      return (await import('./links/readScreen.ts')).readScreen(link)
    const { readLink } = await import('./links/readLink.ts')
    await waitFor(actor, (snapshot) => !snapshot.matches('splash'))
    return { ...(await readLink(link, selectTable(actor.getSnapshot()))), to: 'match' }
  },
  linkQuestion: defineAsyncComponent(() => import('./links/LinkQuestion.vue')),
  describeError,
})
