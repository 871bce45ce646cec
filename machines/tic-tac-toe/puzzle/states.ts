// The states that the daily puzzle's chart and Learn's have in common. Each chart's setup gives the names its own meaning.

const squareOf = ({ event }: { event: { square: number } }): number => event.square

export const PUZZLE_DELAYS = { replyPause: 450, searchLimit: 30_000 }

export type PuzzleTag = 'computersTurn' | 'replyHeldBack' | 'over'

export interface PuzzleContext {
  /** A move that is not part of the attempt, because it is being judged or was wrong, and then its refutation. */
  trial: readonly number[]
  /** The square that the hint has shown for this move. */
  hint: number | null
}

export type PuzzleEvent = { type: 'PLAY'; square: number } | { type: 'HINT' | 'TRY_AGAIN' }

/** The input of the actor that judges a move. */
export interface MoveToAnswer<Puzzle> {
  puzzle: Puzzle
  square: number
}

/**
 * One move of a puzzle, from the player's turn to the computer's reply. The chart that takes these states adds
 * `refuted` and `solved.justNow` beside them. `findPuzzle` gives what the searches need to know of the position,
 * and `afterChange` names the actions that follow every change to the attempt.
 */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- XState checks the names in the inferred type.
export function moveStates<Context extends PuzzleContext, Puzzle, Answer, Action extends string = never>(
  findPuzzle: (context: Context) => Puzzle,
  afterChange: readonly Action[] = [],
) {
  const answerOf = ({ event }: { event: { output: Answer } }): Answer => event.output
  const squaresOf = ({ event }: { event: { output: number[] } }): number[] => event.output

  return {
    yourTurn: {
      description: 'The player looks for a right move.',
      entry: 'takeBack',
      initial: 'thinking',
      states: {
        thinking: {
          description: 'No search is running.',
          on: { HINT: { guard: 'hasNoHint', target: 'findingHint' } },
        },
        findingHint: {
          description: 'The search looks for a move to show.',
          invoke: {
            src: 'findRightMoves',
            input: ({ context }: { context: Context }): Puzzle => findPuzzle(context),
            onDone: {
              target: 'thinking',
              actions: [{ type: 'showHint', params: squaresOf }, ...afterChange],
            },
            onError: 'failed',
          },
          after: { searchLimit: 'failed' },
        },
        failed: {
          description:
            'The search broke or never answered. Nothing was counted, and the player can ask again.',
          on: { HINT: { guard: 'hasNoHint', target: 'findingHint' } },
        },
      },
      on: {
        PLAY: [
          {
            guard: { type: 'solvesPuzzle', params: squareOf },
            target: 'solved.justNow',
            actions: [{ type: 'finish', params: squareOf }, ...afterChange],
          },
          {
            guard: { type: 'isLegal', params: squareOf },
            target: 'judging',
            actions: { type: 'tryMove', params: squareOf },
          },
        ],
      },
    },
    judging: {
      description: 'The search decides whether the move is right, and finds the reply.',
      tags: 'computersTurn',
      entry: { type: 'playCue', params: 'warm' },
      invoke: {
        src: 'answerMove',
        input: ({ context }: { context: Context }): MoveToAnswer<Puzzle> => ({
          puzzle: findPuzzle(context),
          square: context.trial[0] ?? -1,
        }),
        onDone: [
          {
            guard: { type: 'isRight', params: answerOf },
            target: 'defending',
            actions: [{ type: 'acceptMove', params: answerOf }, ...afterChange],
          },
          { target: 'refuting', actions: [{ type: 'rejectMove', params: answerOf }, ...afterChange] },
        ],
        onError: 'yourTurn.failed',
      },
      after: { searchLimit: 'yourTurn.failed' },
    },
    defending: {
      description: 'The move was right. The defence is held back for a moment, so that it can be followed.',
      tags: ['computersTurn', 'replyHeldBack'] as PuzzleTag[],
      after: { replyPause: { target: 'yourTurn', actions: { type: 'playCue', params: 'cool' } } },
    },
    refuting: {
      description: 'The move was wrong. The refutation is held back for the same moment.',
      tags: 'computersTurn',
      after: { replyPause: { target: 'refuted', actions: { type: 'playCue', params: 'refuse' } } },
    },
  } as const
}

export const storageRegion = {
  description: 'Whether the player’s progress is being kept.',
  initial: 'working',
  states: {
    working: { description: 'Every change has been stored.', on: { NOT_STORED: 'failing' } },
    failing: {
      description: 'Storage is full or blocked, and play goes on from memory.',
      on: { STORED: 'working' },
    },
  },
} as const

/** The moves on the board, given the right moves so far. The computer's reply is known a moment before it is shown. */
export function listShownMoves(
  snapshot: { context: PuzzleContext; hasTag(tag: PuzzleTag): boolean },
  moves: readonly number[],
): number[] {
  const { trial } = snapshot.context
  if (snapshot.hasTag('replyHeldBack')) return moves.slice(0, -1)
  return [...moves, ...(snapshot.hasTag('computersTurn') ? trial.slice(0, 1) : trial)]
}
