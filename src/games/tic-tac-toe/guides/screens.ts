import type { Sample } from 'crosshatch-visualizer/panel'
import * as v from 'valibot'
import { passesThrough, type Guide, type Guides } from '#guides/guide.ts'
import { oneOf, whole } from '#guides/payloads.ts'
import type { ReviewEvent, ReviewSnapshot } from '#machines/tic-tac-toe/coach/reviewMachine.ts'
import { LESSONS } from '#machines/tic-tac-toe/learn/lessons.ts'
import type { LearnEvent } from '#machines/tic-tac-toe/learn/setup.ts'
import { newRound } from '#machines/tic-tac-toe/round.ts'
import type { ScreensEvent } from '#machines/tic-tac-toe/screens/setup.ts'
import { t } from '../text/guide.ts'
import { translate } from './match.ts'
import { MOST_MOVES, nameSquare, squareSchema, squaresToOffer, translateRounds } from './squares.ts'

const ADDRESSES = [
  { screen: 'table' },
  { screen: 'daily' },
  { screen: 'learn' },
  { screen: 'pastGames', filter: {} },
] as const

const CLASSIC = newRound({ id: '', board: 'classic' })

/** The paths in Learn's context and events that hold a square. */
const SQUARE_IN_LEARN = /\.(square|hint|reply)$|\.(moves|wrong|trial|output)\.\d+$/

const screens: Guide = {
  title: () => t('actor.screens'),
  internal: ['ARRIVE', 'SHOW_REVIEW', 'MOVED_TO'],
  payloads: {
    GO: () => ({
      address: v.pipe(
        oneOf(ADDRESSES.map(({ screen }) => screen)),
        v.transform((name) => ADDRESSES.find(({ screen }) => screen === name)),
      ),
    }),
  },
  samples: {
    GO: (): Sample<ScreensEvent>[] =>
      ADDRESSES.map((address) => ({ label: address.screen, event: { type: 'GO', address } })),
  },
  isSecret: (path) => passesThrough(path, 'puzzles'),
  translate,
}

const review: Guide = {
  title: () => t('actor.review'),
  internal: ['EXPLORE'],
  payloads: { SHOW: () => ({ move: whole(0, MOST_MOVES) }) },
  samples: {
    SHOW: ({ context }: ReviewSnapshot): Sample<ReviewEvent>[] =>
      [...new Set([0, 1, context.round.moves.length])].map((move) => ({
        label: String(move),
        event: { type: 'SHOW', move },
      })),
  },
  translate: translateRounds,
}

const daily: Guide = {
  title: () => t('actor.daily'),
  // A move from the panel would count for the streak.
  internal: 'all',
  // The search answers a hint with every winning move, and the list has the puzzles of the days to come.
  isSecret: (path) => passesThrough(path, 'output', 'puzzles'),
}

const learn: Guide = {
  title: () => t('actor.learn'),
  internal: ['RECORDS', 'STORED', 'NOT_STORED'],
  payloads: {
    PLAY: () => ({ square: squareSchema(CLASSIC) }),
    CHOOSE_LESSON: () => ({ lesson: oneOf(LESSONS) }),
  },
  samples: {
    PLAY: (): Sample<LearnEvent>[] =>
      squaresToOffer(CLASSIC).map((square) => ({
        label: nameSquare(CLASSIC, square),
        event: { type: 'PLAY', square },
      })),
    CHOOSE_LESSON: (): Sample<LearnEvent>[] =>
      LESSONS.map((lesson) => ({ label: lesson, event: { type: 'CHOOSE_LESSON', lesson } })),
  },
  translate: (path, value) =>
    typeof value === 'number' && SQUARE_IN_LEARN.test(path) ? nameSquare(CLASSIC, value) : undefined,
}

export const SCREEN_GUIDES: Guides = {
  screens,
  review,
  analyst: { title: () => t('actor.analyst'), internal: ['STUDY', 'PAGE_HIDDEN'] },
  daily,
  learn,
  pastGames: { title: () => t('actor.pastGames'), internal: 'all' },
}
