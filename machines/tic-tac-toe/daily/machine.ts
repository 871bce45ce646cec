import type { ActorRefFrom, SnapshotFrom } from 'xstate'
import { moveStates, storageRegion } from '../puzzle/states.ts'
import { findToday, isPublished, remainingPuzzle, resumeAttempt } from './attempt.ts'
import type { Answer } from './proof/index.ts'
import type { Puzzle } from './puzzles/index.ts'
import { dailySetup, type DailyContext } from './setup.ts'

const puzzleRegion = dailySetup.createStateConfig({
  description: 'One day’s puzzle, which stays on the screen when midnight passes.',
  initial: 'opening',
  states: {
    opening: {
      description: 'Takes up the puzzle where it was left.',
      always: [{ guard: 'isSolved', target: 'solved.earlier' }, { target: 'yourTurn' }],
    },
    ...moveStates<DailyContext, Puzzle, Answer, 'storeAttempt'>(
      ({ puzzles, attempt }) => remainingPuzzle(puzzles, attempt),
      ['storeAttempt'],
    ),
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
