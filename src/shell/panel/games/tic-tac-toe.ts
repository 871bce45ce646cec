import { t } from '#locales/visualizer-old.ts'
import type { TicTacToeEvent } from '#machines/tic-tac-toe/events.ts'
import { parseLink } from '#machines/tic-tac-toe/link.ts'
import type { TicTacToeSnapshot } from '#machines/tic-tac-toe/machine.ts'
import { MARKS } from '#machines/tic-tac-toe/players.ts'
import { losesMoves } from '#machines/tic-tac-toe/round.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import type { Sample } from '#visualizer/subject.ts'
import { noSamples, type PanelGuide } from '../guide.ts'

type Samples = Sample<TicTacToeEvent>[]

export default {
  moves: ['PLAY'],
  children: [
    ...MARKS.map((mark) => ({
      id: `seat${mark}`,
      folder: 'seats',
      title: () => t('chart.seat', { mark }),
      samples: { YOUR_TURN: noSamples, TURN_OVER: noSamples },
    })),
    {
      id: 'coach',
      folder: 'coach',
      title: () => t('chart.coach'),
      samples: { HINT: noSamples, REVIEW: noSamples, SHOW: noSamples },
    },
  ],
  samples: {
    PLAY: ({ context }: TicTacToeSnapshot): Samples =>
      rulesFor(context.settings.board).names.map((label, square) => ({
        label,
        event: { type: 'PLAY', square },
      })),
    LINK({ context }: TicTacToeSnapshot): Samples {
      // The app asks before a link replaces a round, but the panel does not, so it offers one only at the start.
      if (context.round.moves.length > 0) return []
      const { settings, round } = parseLink('moves=5,1,9', context)
      return [
        { label: '', event: { type: 'LINK', game: { settings, round: { ...round, eligible: false } } } },
      ]
    },
    CONFIGURE({ context }: TicTacToeSnapshot): Samples {
      const opponent = context.settings.opponent === 'friend' ? 'easy' : 'friend'
      if (losesMoves(context, { opponent })) return []
      return [{ label: opponent, event: { type: 'CONFIGURE', settings: { opponent } } }]
    },
  },
} satisfies PanelGuide
