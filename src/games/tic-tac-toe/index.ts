import { fromPromise } from 'xstate'
import type { Advice } from '#machines/tic-tac-toe/coach/advice.ts'
import { saveOf, ticTacToeFormat } from '#machines/tic-tac-toe/format.ts'
import {
  ticTacToeMachine,
  type CoachInput,
  type TicTacToeActor,
  type TicTacToeSnapshot,
} from '#machines/tic-tac-toe/machine.ts'
import type { Question } from '#machines/tic-tac-toe/round.ts'
import { GRID, LINK, PEOPLE } from '#ui/icons.ts'
import type { Game } from '#games/types.ts'
import GameView from './GameView.vue'

const engine = (): Promise<typeof import('./engine.ts')> => import('./engine.ts')

/** An instant reply feels like a machine, so the computer takes a breath first. */
async function askOpponent(question: Question, signal: AbortSignal): Promise<number> {
  const [{ askMove }] = await Promise.all([
    engine(),
    new Promise((resolve) => setTimeout(resolve, 300 + (question.seed % 200))),
  ])
  return askMove(question, signal)
}

const game: Game = {
  machine: ticTacToeMachine.provide({
    actors: {
      opponent: fromPromise<number, Question>(({ input, signal }) => askOpponent(input, signal)),
      coach: fromPromise<Advice, CoachInput>(async ({ input, signal }) =>
        (await engine()).askCoach(input, signal),
      ),
    },
  }),
  format: ticTacToeFormat,
  ledger: async () => (await import('#machines/tic-tac-toe/ledger.ts')).ticTacToeLedger,
  saveOf: ({ context }: TicTacToeSnapshot) => saveOf(context),
  view: GameView,
  statistics: () => import('./statistics/StatisticsView.vue'),
  dialogs: {
    players: { label: 'Players', icon: PEOPLE, load: () => import('./dialogs/PlayersDialog.vue') },
    boards: { label: 'Boards', icon: GRID, load: () => import('./dialogs/BoardsDialog.vue') },
    link: { label: 'Copy link', icon: LINK, load: () => import('./dialogs/LinkDialog.vue') },
  },
  openLink: async (actor: TicTacToeActor, query) => (await import('./link.ts')).openLink(actor, query),
}

export default game
