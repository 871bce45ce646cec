import type { WalkthroughStep } from 'crosshatch-visualizer/panel'
import type { Moment } from 'crosshatch-visualizer/recorder'
import type { TicTacToeSnapshot } from '#machines/tic-tac-toe/machine.ts'
import { isShared } from '#machines/tic-tac-toe/round.ts'
import { t } from '../text/guide.ts'

const isPersonsMove = ({ event }: Moment): boolean =>
  event.type === 'PLAY' && (event.by ?? 'person') === 'person'
const wasTaken = ({ steps }: Moment): boolean => steps.some(({ transitions }) => transitions.length > 0)

/** What must be pressed before any move can be made. */
function findPreparation(snapshot: TicTacToeSnapshot): WalkthroughStep | undefined {
  if (snapshot.matches('playing')) return undefined
  return snapshot.matches('splash')
    ? { text: t('walkthrough.skip'), pointsAt: { event: 'SKIP' } }
    : { text: t('walkthrough.newGame'), pointsAt: { event: 'NEW_GAME' } }
}

/** Leads to a move and to a refused one, from wherever the game is. */
export function walkthrough(snapshot: TicTacToeSnapshot): WalkthroughStep[] {
  const { round } = snapshot.context
  const states: WalkthroughStep = { text: t('walkthrough.states'), pointsAt: 'state' }
  const history: WalkthroughStep = { text: t('walkthrough.history'), pointsAt: 'history' }
  // A move would reach the friend, and cannot be taken back.
  if (isShared(round)) return [states, history]

  const preparation = findPreparation(snapshot)
  const pointsAt = { event: 'PLAY' }
  const play: WalkthroughStep = { text: t('walkthrough.play'), pointsAt }
  const refuse: WalkthroughStep = {
    text: t('walkthrough.refuse'),
    pointsAt,
    isDoneBy: (moment) => isPersonsMove(moment) && !wasTaken(moment),
  }
  return [
    states,
    { ...(preparation ?? play), isDoneBy: (moment) => isPersonsMove(moment) && wasTaken(moment) },
    // No button is dimmed while the board is empty.
    preparation ?? (round.moves.length > 0 ? refuse : play),
    history,
  ]
}
