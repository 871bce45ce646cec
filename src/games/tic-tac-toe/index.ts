import { defineAsyncComponent } from 'vue'
import { waitFor } from 'xstate'
import { defineGame } from '#games/defineGame.ts'
import { describeError } from './text/describe/game.ts'
import { t } from './text/table.ts'
import { coachMachine } from '#machines/tic-tac-toe/coach/machine.ts'
import { ticTacToeFormat, toSave } from '#machines/tic-tac-toe/format.ts'
import { ticTacToeStatistics } from '#machines/tic-tac-toe/statistics.ts'
import { ticTacToeMachine } from '#machines/tic-tac-toe/machine.ts'
import { seatMachine } from '#machines/tic-tac-toe/seats/machine.ts'
import { CALENDAR, CLOCK, GRID, INVITE, LINK, PENCIL, PEOPLE } from '#ui/icons.ts'
import { fromEngine } from './engine.ts'
import { shareMatches } from './friend/shareMatches.ts'
import { livePart } from './friend/useLiveTable.ts'
import TicTacToeGame from './TicTacToeGame.vue'

export default defineGame({
  machine: ticTacToeMachine.provide({
    actors: {
      // With the seat's pause before it, a move comes within about a second.
      seat: seatMachine.provide({ actors: { chooseMove: fromEngine('chooseMove', 550) } }),
      coach: coachMachine.provide({
        actors: { findHint: fromEngine('findHint', 700), judge: fromEngine('judge', 150) },
      }),
    },
  }),
  input: async (base) =>
    base.save?.progress?.match?.kind === 'live'
      ? { ...base, connection: (await import('./live/connection.ts')).connection }
      : base,
  format: ticTacToeFormat,
  toSave: ({ context }) => toSave(context),
  shareRound: shareMatches,
  statistics: ticTacToeStatistics,
  view: TicTacToeGame,
  statisticsView: defineAsyncComponent(() => import('./statistics/StatisticsView.vue')),
  dialogs: {
    setup: { component: defineAsyncComponent(() => import('./dialogs/SetupDialog.vue')) },
    sendMove: { component: defineAsyncComponent(() => import('./friend/SendMoveDialog.vue')) },
    daily: {
      label: () => t('dialog.daily'),
      icon: CALENDAR,
      component: defineAsyncComponent(() => import('./daily/DailyDialog.vue')),
    },
    invite: {
      label: () => t('dialog.invite'),
      icon: INVITE,
      component: defineAsyncComponent(() => import('./friend/InviteDialog.vue')),
    },
    invitation: { component: livePart('InvitationDialog') },
    resign: { component: livePart('ResignQuestion') },
    leave: { component: livePart('LeaveQuestion') },
    players: {
      label: () => t('dialog.players'),
      icon: PEOPLE,
      component: defineAsyncComponent(() => import('./dialogs/PlayersDialog.vue')),
    },
    boards: {
      label: () => t('dialog.boards'),
      icon: GRID,
      component: defineAsyncComponent(() => import('./dialogs/BoardsDialog.vue')),
    },
    link: {
      label: () => t('dialog.link'),
      icon: LINK,
      component: defineAsyncComponent(() => import('./dialogs/LinkDialog.vue')),
    },
    pastGames: {
      label: () => t('dialog.pastGames'),
      icon: CLOCK,
      component: defineAsyncComponent(() => import('./past/PastGamesDialog.vue')),
    },
    moves: {
      label: () => t('dialog.moves'),
      icon: PENCIL,
      component: defineAsyncComponent(() => import('./coach/MovesDialog.vue')),
    },
  },
  variant: ({ context }) => context.settings.board,
  linkFields: ['board', 'moves', 'first', 'play', 'match', 'room', 'daily'],
  async readLink(link, actor) {
    if (new URLSearchParams(link).has('daily'))
      return { events: [{ type: 'SKIP' as const }], dialog: 'daily' }
    const { readLink } = await import('./links/readLink.ts')
    const { context } = await waitFor(actor, (snapshot) => !snapshot.matches('splash'))
    return readLink(link, context)
  },
  linkQuestion: defineAsyncComponent(() => import('./links/LinkQuestion.vue')),
  describeError,
})
