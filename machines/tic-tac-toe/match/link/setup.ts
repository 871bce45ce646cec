import { assign, enqueueActions, fromCallback, sendParent, sendTo, setup, type EventObject } from 'xstate'
import type { Emitted } from '#machines/core/game.ts'
import { addEnding, countGames, type Score } from '../../players.ts'
import type { Finished } from '../../result.ts'
import { findWinner, type Round } from '../../round.ts'
import type { Settings } from '../settings.ts'
import type { StoreCommand, StoredCopy } from '../shared.ts'
import type { Instruction, Notice, ScoreQuery, StoredScore } from '../types.ts'
import {
  hasEnded,
  hasLinkToSend,
  isAhead,
  isUnsent,
  linkResult,
  startRematch,
  takeBack,
  toLinkRound,
  type LinkMatch,
} from './game.ts'

/** What the screens may send. */
type LinkPlayerEvent = { type: 'SEND' | 'TAKE_BACK' | 'REMATCH' } | { type: 'RENAME_FRIEND'; name: string }

interface Context {
  match: LinkMatch
  /** The player's own name. */
  name: string
}

/** The actors, guards and actions that the chart in machine.ts names. */
export const linkSetup = setup({
  types: {
    context: {} as Context,
    events: {} as LinkPlayerEvent | Notice | StoredCopy<LinkMatch> | StoredScore,
    input: {} as { match: LinkMatch; settings: Settings },
    emitted: {} as Emitted<Finished>,
    tags: {} as 'unsent' | 'sent',
  },
  actors: {
    /** Stores the match for every tab, and reports a copy that another tab has taken further. */
    storage: fromCallback<StoreCommand, { id: string }>(() => undefined),
    /** Counts the games of this match that any tab has stored. */
    storedScore: fromCallback<EventObject, ScoreQuery>(() => undefined),
  },
  guards: {
    /** The game has been won or tied. */
    hasEnded: ({ context }) => hasEnded(context.match),
    /** The score does not include this game yet. */
    isUnscored: ({ context: { match } }) => match.scored < match.game,
    /** The friend has yet to be sent this device’s last word. */
    isUnsent: ({ context }) => isUnsent(context.match),
    /** This device had the last word. */
    hadLastWord: ({ context }) => hasLinkToSend(context.match),
    /** The friend has begun a rematch. */
    isChallenged: ({ context }) => context.match.rematch !== undefined,
    /** The game has a move in it. */
    hasMove: ({ context }) => context.match.moves.length > 0,
    /** The stored copy is further on than this tab’s. */
    isAhead: ({ context }, copy: LinkMatch) => isAhead(copy, context.match),
    /** The stored results have earlier games that the match’s own score lacks, as after a migration. */
    hasMoreGames: ({ context: { match } }, score: Score) =>
      countGames(score) > countGames(match.score) && countGames(score) <= match.scored,
  },
  actions: {
    /** Puts the match’s game on the board. */
    showGame: sendParent(({ context }): Instruction => ({ type: 'LOAD', round: toLinkRound(context.match) })),
    /** Has the match stored. */
    storeMatch: sendTo('storage', ({ context: { match } }): StoreCommand => ({ type: 'STORE', match })),
    /** Takes up the player’s move. */
    addMove: assign(({ context }, { moves }: Round) => ({ match: { ...context.match, moves } })),
    /** Takes the player’s move back. */
    takeBack: assign({ match: ({ context }) => takeBack(context.match) }),
    /** Notes that the link has been shown, which makes its move final. */
    markSent: assign({ match: ({ context: { match } }) => ({ ...match, sent: match.moves.length }) }),
    /** Notes that the player had help in this game. */
    markAssisted: assign({ match: ({ context }) => ({ ...context.match, assisted: true }) }),
    /** Begins the next game. */
    startRematch: assign({ match: ({ context }) => startRematch(context.match) }),
    /** Adds the game to the score, and hands its result to the app to store. */
    scoreGame: enqueueActions(({ context: { match, name }, enqueue }) => {
      const score = addEnding(match.score, findWinner(toLinkRound(match)))
      enqueue.assign({ match: { ...match, score, scored: match.game } })
      enqueue.emit({ type: 'result', ...linkResult(match, name) })
    }),
    /** Takes up the match as another tab has left it. */
    setMatch: assign((_, match: LinkMatch) => ({ match })),
    /** Takes up the score of the stored results. */
    setScore: assign(({ context }, score: Score) => ({ match: { ...context.match, score } })),
    /** Takes up the player’s own name. */
    setName: assign((_, { names }: Settings) => ({ name: names[0] })),
    /** Changes what this device calls the friend, in this match alone. */
    renameFriend: assign(({ context: { match } }, friendName: string) => ({
      match: { ...match, friendName, renames: (match.renames ?? 0) + 1 },
    })),
  },
})
