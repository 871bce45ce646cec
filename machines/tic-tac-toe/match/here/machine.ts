import {
  assign,
  emit,
  fromCallback,
  sendParent,
  setup,
  type ActorRefFrom,
  type EventObject,
  type SnapshotFrom,
} from 'xstate'
import type { Emitted } from '#machines/core/game.ts'
import { addEnding, MARKS, NO_SCORE, type Score } from '../../players.ts'
import { toResult, type Finished } from '../../result.ts'
import { findWinner, type Round } from '../../round.ts'
import { dealRound, type Settings } from '../settings.ts'
import type { Instruction, Match, Notice, ScoreQuery, StoredScore } from '../types.ts'
import { seatPlayers } from './people.ts'

interface Context {
  settings: Settings
  score: Score
  /** Whether the round already had a move as the match started, as one that is resumed may. */
  startedWithMove: boolean
}

interface Input {
  settings: Settings
  /** The round that is on the board as the match starts. */
  round: Round
}

interface Deal {
  /** The cleared round. It still says who began the one before. */
  round: Round
  hadMove: boolean
}

const redeal = (settings: Settings, { round: { id, first }, hadMove }: Deal): Round =>
  dealRound(id, settings, { first, hadMove })

const hereSetup = setup({
  types: {
    context: {} as Context,
    events: {} as Notice | StoredScore,
    input: {} as Input,
    emitted: {} as Emitted<Finished>,
  },
  actors: {
    /** Counts the games of this match that any tab has stored. */
    storedScore: fromCallback<EventObject, ScoreQuery>(() => undefined),
  },
  guards: {
    /** The round had a move in it as the match started. */
    startedWithMove: ({ context }) => context.startedWithMove,
    /** The settings say that the other player should begin this round. */
    otherBegins: ({ context }, deal: Deal) => redeal(context.settings, deal).first !== deal.round.first,
    /** Someone else has taken one of the two places. A new name alone is not someone else. */
    changesPlayers({ context }, settings: Settings) {
      const [before, after] = [seatPlayers(context.settings), seatPlayers(settings)]
      return MARKS.some((mark) => before[mark].id !== after[mark].id)
    },
  },
  actions: {
    /** Has the other player begin the round. */
    passStart: sendParent(({ context }, deal: Deal): Instruction => ({
      type: 'LOAD',
      round: redeal(context.settings, deal),
    })),
    /** Adds the round’s ending to the score. */
    scoreRound: assign(({ context }, round: Round) => ({
      score: addEnding(context.score, findWinner(round)),
    })),
    /** Hands the round’s result, which names its players, to the app to store. */
    recordResult: emit(({ context }, round: Round) => ({
      type: 'result' as const,
      ...toResult(round, seatPlayers(context.settings)),
    })),
    /** Replaces the score. */
    setScore: assign((_, score: Score) => ({ score })),
    /** Takes up new names, or a new rule for who begins. */
    setSettings: assign((_, settings: Settings) => ({ settings })),
  },
})

/** A match on this device, between two people or against the computer. */
export const hereMachine = hereSetup.createMachine({
  id: 'here',
  description: 'A match on this device.',
  context: ({ input: { settings, round } }) => ({
    settings,
    score: NO_SCORE,
    startedWithMove: round.moves.length > 0,
  }),
  type: 'parallel',
  states: {
    round: {
      description: 'Who begins the next round depends on whether this one has begun.',
      initial: 'opening',
      states: {
        opening: {
          description: 'Looks at the round that is on the board.',
          always: [{ guard: 'startedWithMove', target: 'begun' }, { target: 'empty' }],
        },
        empty: {
          description: 'No move has been made, so players who take turns to begin do not change over.',
          on: {
            MOVED: 'begun',
            CLEARED: {
              guard: { type: 'otherBegins', params: ({ event }) => ({ ...event, hadMove: false }) },
              actions: { type: 'passStart', params: ({ event }) => ({ ...event, hadMove: false }) },
            },
          },
        },
        begun: {
          description: 'A move has been made.',
          on: {
            CLEARED: [
              {
                guard: { type: 'otherBegins', params: ({ event }) => ({ ...event, hadMove: true }) },
                actions: { type: 'passStart', params: ({ event }) => ({ ...event, hadMove: true }) },
                target: 'empty',
              },
              { target: 'empty' },
            ],
          },
        },
      },
    },
    score: {
      description: 'The games between these two players on this board, whichever marks and names they had.',
      initial: 'counting',
      states: {
        counting: {
          description: 'Counts each ending at once, and follows what other tabs store.',
          invoke: {
            id: 'storedScore',
            src: 'storedScore',
            input: ({ context: { settings } }) => ({ board: settings.board, players: seatPlayers(settings) }),
          },
          on: {
            ENDED: {
              actions: [
                { type: 'scoreRound', params: ({ event }) => event.round },
                { type: 'recordResult', params: ({ event }) => event.round },
              ],
            },
            STORED_SCORE: { actions: { type: 'setScore', params: ({ event }) => event.score } },
            SETTINGS: [
              {
                guard: { type: 'changesPlayers', params: ({ event }) => event.settings },
                actions: [
                  { type: 'setSettings', params: ({ event }) => event.settings },
                  { type: 'setScore', params: NO_SCORE },
                ],
                target: 'counting',
                reenter: true,
              },
              { actions: { type: 'setSettings', params: ({ event }) => event.settings } },
            ],
          },
        },
      },
    },
  },
})

export type HereActor = ActorRefFrom<typeof hereMachine>
export type HereSnapshot = SnapshotFrom<typeof hereMachine>

export const selectHereMatch = ({ context }: HereSnapshot): Match => ({
  kind: 'here',
  players: seatPlayers(context.settings),
  score: context.score,
})
