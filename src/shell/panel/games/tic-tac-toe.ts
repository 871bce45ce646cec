import * as v from 'valibot'
import { t } from '#locales/panel.ts'
import { t as shell } from '#locales/shell.ts'
import type { CoachEvent, CoachSnapshot } from '#machines/tic-tac-toe/coach/machine.ts'
import type { PlayEvent, TicTacToeEvent } from '#machines/tic-tac-toe/events.ts'
import { toSave } from '#machines/tic-tac-toe/format.ts'
import { parseLink } from '#machines/tic-tac-toe/link.ts'
import type { TicTacToeSnapshot } from '#machines/tic-tac-toe/machine.ts'
import { LEVELS, MARKS, NAME_LIMIT } from '#machines/tic-tac-toe/players.ts'
import { isComputer, losesMoves, markForSide, type GameState } from '#machines/tic-tac-toe/round.ts'
import { LARGEST, rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import type { Sample } from '#visualizer/host.ts'
import type { Moment } from '#visualizer/log/recorder.ts'
import { FROM_STORAGE, type Guide, type Guides } from '../guide.ts'
import { oneOf, someOf, text, whole } from '../payloads.ts'
import { isStart, replay } from '../replay.ts'
import {
  nameSquare,
  squareSchema,
  squaresToOffer,
  summariseGame,
  translateSquares,
  whyIllegal,
} from '../squares.ts'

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
    const isComputers = isComputer(settings, markForSide(round, ply % 2 === 0 ? 0 : 1))
    return isComputers ? { type: 'PLAY', square, by: 'computer' } : { type: 'PLAY', square }
  })
  const eligible = round.eligible || round.recorded !== null
  const save = toSave({ settings, round: { ...round, moves: [], undone: [], eligible, recorded: null } })
  return replay(moment.after, { salt, save }, moves)
}

const isPersonsMove = ({ event }: Moment): boolean => event.type === 'PLAY' && event.by !== 'computer'
const wasTaken = ({ steps }: Moment): boolean => steps.some(({ transitions }) => transitions.length > 0)

const ticTacToe: Guide = {
  title: () => shell('games.tic-tac-toe.title'),
  moves: ['PLAY'],
  internal: FROM_STORAGE,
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
  internal: ['HINT', 'REVIEW'],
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

export default { ticTacToe, seat, coach } satisfies Guides
