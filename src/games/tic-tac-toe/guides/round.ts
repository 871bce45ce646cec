import type { Sample } from 'crosshatch-visualizer/panel'
import type { Moment } from 'crosshatch-visualizer/recorder'
import * as v from 'valibot'
import { fromCallback } from 'xstate'
import type { Guide, Guides } from '#guides/guide.ts'
import { oneOf, someOf, text, whole } from '#guides/payloads.ts'
import { isStart, replay } from '#guides/replay.ts'
import type { PlayEvent, TicTacToeEvent } from '#machines/tic-tac-toe/events.ts'
import type { TicTacToeSnapshot } from '#machines/tic-tac-toe/machine.ts'
import { LEVELS, MARKS, NAME_LIMIT } from '#machines/tic-tac-toe/players.ts'
import { findLevel, hasOwnMoves, isShared, nextMover } from '#machines/tic-tac-toe/round.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { t as card } from '../text/card.ts'
import { t } from '../text/guide.ts'
import {
  MOST_MOVES,
  nameSquare,
  squareSchema,
  squaresToOffer,
  summariseRound,
  translateRounds,
  translateSquares,
  whyIllegal,
} from './squares.ts'
import { walkthrough } from './walkthrough.ts'

type Samples = Sample<TicTacToeEvent>[]

function isBoard(typed: unknown): boolean {
  try {
    return typeof typed === 'string' && rulesFor(typed).id === typed
  } catch {
    return false
  }
}

const idle = fromCallback(() => undefined)

/** The moves of a round that was resumed or loaded, played again so that the History slider can visit them. */
function momentsBefore(moment: Moment): Moment[] {
  if (!isStart(moment) && moment.event.type !== 'LOAD') return []
  const { context, children } = moment.after as TicTacToeSnapshot
  const { round, salt } = context
  const moves = round.moves.map((square, ply): TicTacToeEvent => {
    const by = nextMover({ ...round, moves: round.moves.slice(0, ply) })
    return by === 'person' ? { type: 'PLAY', square } : { type: 'PLAY', square, by }
  })
  const opening: TicTacToeEvent = {
    type: 'LOAD',
    round: { ...round, moves: [], undone: [], recorded: null, resigned: undefined },
  }

  // These two would connect to a room and change the address, so the replay does without them.
  const machine = (moment.after as TicTacToeSnapshot).machine.provide({
    actors: { match: idle, screens: idle },
  })
  return replay({ machine }, { salt }, moves, opening).map((each) => ({
    ...each,
    after: { ...each.after, children },
  }))
}

const ticTacToe: Guide = {
  title: () => card('title'),
  get note() {
    return t('note')
  },
  moves: ['PLAY'],
  internal: ['LOAD'],
  payloads: {
    PLAY: ({ context }: TicTacToeSnapshot) => ({
      square: squareSchema(context.round),
      by: v.optional(oneOf(['person', 'computer'])),
    }),
    UNDO: () => ({ to: v.optional(whole(0, MOST_MOVES)) }),
    CONFIGURE: () => ({
      settings: someOf({
        board: v.custom(isBoard, t('expected.board')),
        names: v.strictTuple([text(NAME_LIMIT), text(NAME_LIMIT)], t('expected.names')),
        symbol: oneOf(MARKS),
        opponent: oneOf(['friend', ...LEVELS]),
        starts: oneOf([...MARKS, 'alternate']),
      }),
    }),
  },
  samples: {
    PLAY: ({ context: { round } }: TicTacToeSnapshot): Samples =>
      squaresToOffer(round).map((square) => ({
        label: nameSquare(round, square),
        event: { type: 'PLAY', square },
      })),
    UNDO: (): Samples => [{ label: '', event: { type: 'UNDO' } }],
    CONFIGURE({ context: { round } }: TicTacToeSnapshot): Samples {
      if (hasOwnMoves(round) || isShared(round)) return []
      const opponent = findLevel(round) ? 'friend' : 'easy'
      return [{ label: opponent, event: { type: 'CONFIGURE', settings: { opponent } } }]
    },
  },
  translate: (path, value, { context: { round } }: TicTacToeSnapshot) =>
    path === 'event.round' ? summariseRound(value as typeof round) : translateSquares(path, value, round),
  whyRefused: (event, { context }: TicTacToeSnapshot) =>
    event.type === 'PLAY' ? whyIllegal(context.round, event as PlayEvent) : undefined,
  momentsBefore,
  walkthrough,
}

const seat: Guide = {
  title: ({ id }) => t('actor.seat', { mark: id.slice(-1) }),
  internal: ['YOUR_TURN', 'TURN_OVER'],
  translate: translateRounds,
}

const coach: Guide = { title: () => t('actor.coach'), internal: 'all', translate: translateRounds }

const nextThing: Guide = { title: () => t('actor.nextThing'), translate: translateRounds }

export const ROUND_GUIDES: Guides = { ticTacToe, seat, coach, nextThing }
