import { fromPromise } from 'xstate'
import { saveOf, ticTacToeFormat } from '../../../machines/tic-tac-toe/format.ts'
import { ticTacToeMachine, type TicTacToeSnapshot } from '../../../machines/tic-tac-toe/machine.ts'
import type { Question } from '../../../machines/tic-tac-toe/round.ts'
import { PEOPLE } from '../../ui/icons.ts'
import type { Game } from '../types.ts'
import GameView from './GameView.vue'
import { askOpponent } from './opponent.ts'

const game: Game = {
  machine: ticTacToeMachine.provide({
    actors: { opponent: fromPromise<number, Question>(({ input, signal }) => askOpponent(input, signal)) },
  }),
  format: ticTacToeFormat,
  ledger: async () => (await import('../../../machines/tic-tac-toe/ledger.ts')).ticTacToeLedger,
  saveOf: ({ context }: TicTacToeSnapshot) => saveOf(context),
  view: GameView,
  statistics: () => import('./StatisticsView.vue'),
  dialogs: { players: { label: 'Players', icon: PEOPLE, load: () => import('./PlayersDialog.vue') } },
}

export default game
