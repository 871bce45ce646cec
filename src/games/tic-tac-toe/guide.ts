import * as v from 'valibot'
import type { CoachEvent, CoachSnapshot } from '#machines/tic-tac-toe/coach/machine.ts'
import type { PlayEvent, TicTacToeEvent } from '#machines/tic-tac-toe/events.ts'
import { toSave } from '#machines/tic-tac-toe/format.ts'
import type { PlayerEvent } from '#machines/tic-tac-toe/live/connection/events.ts'
import { REACTIONS } from '#machines/tic-tac-toe/live/protocol.ts'
import { parseLink } from '#machines/tic-tac-toe/link.ts'
import type { TicTacToeSnapshot } from '#machines/tic-tac-toe/machine.ts'
import { LEVELS, MARKS, NAME_LIMIT } from '#machines/tic-tac-toe/players.ts'
import { losesMoves, nextMover, type GameState } from '#machines/tic-tac-toe/round.ts'
import { LARGEST, rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import type { Sample } from '#visualizer/host.ts'
import type { Moment } from '#visualizer/log/recorder.ts'
import { FROM_STORAGE, type Guide, type Guides } from '#guides/guide.ts'
import { flag, oneOf, someOf, text, whole } from '#guides/payloads.ts'
import { isStart, replay } from '#guides/replay.ts'
import {
  nameSquare,
  squareSchema,
  squaresToOffer,
  summariseGame,
  translateSquares,
  whyIllegal,
} from './guides/squares.ts'
import { t as card } from './text/card.ts'
import { t } from './text/guide.ts'

type Samples = Sample<TicTacToeEvent>[]

const MOST_MOVES = LARGEST ** 2

function isBoard(typed: unknown): boolean {
  try {
    return typeof typed === 'string' && rulesFor(typed).id === typed
  } catch {
    return false
  }
}

function momentsBefore(moment: Moment): Moment[] {
  if (!isStart(moment) && moment.event.type !== 'LINK') return []
  const { settings, round, salt } = (moment.after as TicTacToeSnapshot).context
  const moves = round.moves.map((square, ply): TicTacToeEvent => {
    const by = nextMover({ settings, round: { ...round, moves: round.moves.slice(0, ply) } })
    return by === 'person' ? { type: 'PLAY', square } : { type: 'PLAY', square, by }
  })
  const eligible = round.eligible || round.recorded !== null
  const save = toSave({
    settings,
    round: { ...round, moves: [], undone: [], eligible, recorded: null, resigned: undefined },
  })
  return replay(moment.after, { salt, save }, moves)
}

const isPersonsMove = ({ event }: Moment): boolean =>
  event.type === 'PLAY' && (event.by ?? 'person') === 'person'
const wasTaken = ({ steps }: Moment): boolean => steps.some(({ transitions }) => transitions.length > 0)

const ticTacToe: Guide = {
  title: () => card('title'),
  moves: ['PLAY'],
  internal: [...FROM_STORAGE, 'SYNC'],
  payloads: {
    PLAY: ({ context }: TicTacToeSnapshot) => ({
      square: squareSchema(context),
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
    LINK: ({ context }: TicTacToeSnapshot) => ({ game: linkSchema(context) }),
  },
  samples: {
    PLAY: ({ context }: TicTacToeSnapshot): Samples =>
      squaresToOffer(context).map((square) => ({
        label: nameSquare(context, square),
        event: { type: 'PLAY', square },
      })),
    UNDO: (): Samples => [{ label: '', event: { type: 'UNDO' } }],
    // The app asks before a link replaces a round, but the panel does not, so it offers one only at the start.
    LINK: ({ context }: TicTacToeSnapshot): Samples =>
      context.round.moves.length > 0
        ? []
        : [{ label: '', event: { type: 'LINK', game: practiceLink('moves=5,1,9', context) } }],
    CONFIGURE({ context }: TicTacToeSnapshot): Samples {
      const opponent = context.settings.opponent === 'friend' ? 'easy' : 'friend'
      if (losesMoves(context, { opponent })) return []
      return [{ label: opponent, event: { type: 'CONFIGURE', settings: { opponent } } }]
    },
  },
  translate: (path, value, { context }: TicTacToeSnapshot) => translateSquares(path, value, context),
  whyRefused: (event, { context }: TicTacToeSnapshot) =>
    event.type === 'PLAY' ? whyIllegal(context, event as PlayEvent) : undefined,
  momentsBefore,
  walkthrough: [
    { text: t('walkthrough.states') },
    { text: t('walkthrough.play'), isDoneBy: (moment) => isPersonsMove(moment) && wasTaken(moment) },
    { text: t('walkthrough.refuse'), isDoneBy: (moment) => isPersonsMove(moment) && !wasTaken(moment) },
    { text: t('walkthrough.history') },
  ],
}

function practiceLink(link: string, present: GameState): GameState {
  const { settings, round } = parseLink(link, present)
  return { settings, round: { ...round, eligible: false } }
}

/** A game is typed as it stands in a link, so that its moves go through the rules. */
const linkSchema = (present: GameState): v.GenericSchema =>
  v.pipe(
    v.string(t('expected.link')),
    v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
      try {
        if (/(^|&)moves=/.test(value)) return practiceLink(value, present)
      } catch {
        // The issue below says what is expected.
      }
      addIssue({ message: t('expected.link') })
      return NEVER
    }),
  )

/** The game in an event may be on another board than the one that the seat or the coach last heard of. */
const translateForChild: Guide['translate'] = (path, value, { context }) =>
  /^(context|event|event\.input)\.game$/.test(path)
    ? summariseGame(value as GameState)
    : translateSquares(path, value, (context as { game: GameState }).game)

const seat: Guide = {
  title: ({ id }) => t('actor.seat', { mark: id.slice(-1) }),
  internal: ['YOUR_TURN', 'TURN_OVER'],
  translate: translateForChild,
}

const coach: Guide = {
  title: () => t('actor.coach'),
  internal: ['HINT', 'REVIEW', 'EXPLORE', 'TURN_OVER', 'MOVED_ON'],
  payloads: { SHOW: () => ({ move: whole(0, MOST_MOVES) }) },
  samples: {
    SHOW: ({ context }: CoachSnapshot): Sample<CoachEvent>[] =>
      [...new Set([0, 1, context.game.round.moves.length])].map((move) => ({
        label: String(move),
        event: { type: 'SHOW', move },
      })),
  },
  translate: translateForChild,
}

const connection: Guide = {
  title: () => t('actor.connection'),
  // Only the server and the game can speak for the room and the board.
  internal: ['OPENED', 'CLOSED', 'ROOM', 'REACTION', 'REFUSED', 'PONG', 'MOVE', 'RENAME', 'SUBMITTED'],
  payloads: {
    ANSWER_TAKEBACK: () => ({ isAllowed: flag() }),
    REACT: () => ({ reaction: oneOf(REACTIONS) }),
  },
  samples: {
    ANSWER_TAKEBACK: (): Sample<PlayerEvent>[] =>
      [true, false].map((isAllowed) => ({
        label: String(isAllowed),
        event: { type: 'ANSWER_TAKEBACK', isAllowed },
      })),
    REACT: (): Sample<PlayerEvent>[] =>
      REACTIONS.map((reaction) => ({ label: reaction, event: { type: 'REACT', reaction } })),
  },
  translate: (path, value) => (path === 'event.input' ? summariseGame(value as GameState) : undefined),
}

export default { ticTacToe, seat, coach, connection } satisfies Guides
