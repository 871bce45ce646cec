import type { ActorRefFrom, SnapshotFrom } from 'xstate'
import { findToday, isPublished, remainingPuzzle, resumeAttempt } from './attempt.ts'
import { dailySetup } from './setup.ts'

const puzzleRegion = dailySetup.createStateConfig({
  description: 'One day’s puzzle, which stays on the screen when midnight passes.',
  initial: 'opening',
  states: {
    opening: {
      description: 'Takes up the puzzle where it was left.',
      always: [{ guard: 'isSolved', target: 'solved.earlier' }, { target: 'yourTurn' }],
    },
    yourTurn: {
      description: 'The player looks for a move that keeps the win.',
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
            src: 'findWinningMoves',
            input: ({ context }) => remainingPuzzle(context.puzzles, context.attempt),
            onDone: {
              target: 'thinking',
              actions: [{ type: 'showHint', params: ({ event }) => event.output }, 'storeAttempt'],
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
            guard: { type: 'winsGame', params: ({ event }) => event.square },
            target: 'solved.justNow',
            actions: [{ type: 'finish', params: ({ event }) => event.square }, 'storeAttempt'],
          },
          {
            guard: { type: 'isLegal', params: ({ event }) => event.square },
            target: 'judging',
            actions: { type: 'tryMove', params: ({ event }) => event.square },
          },
        ],
      },
    },
    judging: {
      description: 'The search decides whether the move keeps the win, and finds the reply.',
      tags: 'computersTurn',
      entry: { type: 'playCue', params: 'warm' },
      invoke: {
        src: 'answerMove',
        input: ({ context }) => ({
          puzzle: remainingPuzzle(context.puzzles, context.attempt),
          square: context.trial[0] ?? -1,
        }),
        onDone: [
          {
            guard: { type: 'keepsWin', params: ({ event }) => event.output },
            target: 'defending',
            actions: [{ type: 'acceptMove', params: ({ event }) => event.output }, 'storeAttempt'],
          },
          {
            target: 'refuting',
            actions: [{ type: 'rejectMove', params: ({ event }) => event.output }, 'storeAttempt'],
          },
        ],
        onError: 'yourTurn.failed',
      },
      after: { searchLimit: 'yourTurn.failed' },
    },
    defending: {
      description: 'The move was right. The defence is held back for a moment, so that it can be followed.',
      tags: 'computersTurn',
      after: { replyPause: { target: 'yourTurn', actions: { type: 'playCue', params: 'cool' } } },
    },
    refuting: {
      description: 'The move was wrong. The refutation is held back for the same moment.',
      tags: 'computersTurn',
      after: { replyPause: { target: 'refuted', actions: { type: 'playCue', params: 'refuse' } } },
    },
    refuted: {
      description: 'The wrong move and its refutation are on the board.',
      tags: 'over',
      on: { TRY_AGAIN: 'yourTurn' },
    },
    solved: {
      description: 'The winning line is on the board, and the result can be shared.',
      tags: 'over',
      initial: 'earlier',
      states: {
        justNow: { description: 'The win is celebrated.', entry: { type: 'playCue', params: 'win' } },
        earlier: { description: 'It was solved on another visit or in another tab.' },
      },
    },
  },
  on: {
    CHOOSE_DAY: {
      guard: { type: 'isPublished', params: ({ event }) => event.day },
      target: '.opening',
      actions: [{ type: 'openDay', params: ({ event }) => event.day }, 'reportDay'],
    },
    RECORDS: [
      {
        guard: { type: 'changesThisDay', params: ({ event }) => event.records },
        target: '.opening',
        actions: [
          { type: 'addRecords', params: ({ event }) => event.records },
          { type: 'openDay', params: ({ context }) => context.attempt.day },
        ],
      },
      { actions: { type: 'addRecords', params: ({ event }) => event.records } },
    ],
  },
})

const viewRegion = dailySetup.createStateConfig({
  description: 'What is in the middle of the screen.',
  initial: 'board',
  states: {
    board: { description: 'The puzzle’s board is shown.', on: { SHOW_CALENDAR: 'calendar' } },
    calendar: { description: 'The player chooses among the days so far.', on: { BACK: 'board' } },
    sharing: {
      description: 'The result is shown as text to pass on.',
      always: { guard: 'isUnsolved', target: 'board' },
      on: { BACK: 'board', SHOW_CALENDAR: 'calendar' },
    },
  },
  on: {
    SHARE: { guard: 'isSolved', target: '.sharing' },
    CHOOSE_DAY: { guard: { type: 'isPublished', params: ({ event }) => event.day }, target: '.board' },
  },
})

const storageRegion = dailySetup.createStateConfig({
  description: 'Whether the player’s progress is being kept.',
  initial: 'working',
  states: {
    working: { description: 'Every change has been stored.', on: { NOT_STORED: 'failing' } },
    failing: {
      description: 'Storage is full or blocked, and play goes on from memory.',
      on: { STORED: 'working' },
    },
  },
})

/** The daily puzzle. It runs apart from the main chart, so the game in progress is never touched. */
export const dailyMachine = dailySetup.createMachine({
  id: 'daily',
  description: 'A “win in N” puzzle for each day.',
  context: ({ input: { puzzles, now, day } }) => ({
    puzzles,
    now,
    records: {},
    attempt: resumeAttempt(puzzles, {}, day && isPublished(day, now) ? day : findToday(now), now),
    trial: [],
    hint: null,
  }),
  invoke: [
    { id: 'clock', src: 'clock' },
    { id: 'storage', src: 'storage' },
  ],
  initial: 'loading',
  states: {
    loading: {
      description: 'The player’s records are being read.',
      on: {
        RECORDS: {
          target: 'open',
          actions: [
            { type: 'addRecords', params: ({ event }) => event.records },
            { type: 'openDay', params: ({ context }) => context.attempt.day },
            'reportDay',
          ],
        },
      },
    },
    open: {
      description: 'The puzzle and the calendar are ready.',
      type: 'parallel',
      states: { puzzle: puzzleRegion, view: viewRegion, storage: storageRegion },
    },
  },
  on: {
    TICK: [
      {
        guard: { type: 'changesToday', params: ({ event }) => event.now },
        actions: [{ type: 'setNow', params: ({ event }) => event.now }, 'reportDay'],
      },
      { actions: { type: 'setNow', params: ({ event }) => event.now } },
    ],
  },
})

export type DailyActor = ActorRefFrom<typeof dailyMachine>
export type DailySnapshot = SnapshotFrom<typeof dailyMachine>
