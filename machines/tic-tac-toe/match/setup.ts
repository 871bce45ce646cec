import { assign, enqueueActions, forwardTo, sendParent, setup } from 'xstate'
import type { ClearCommand, GameInput, ProfileEvent } from '#machines/core/game.ts'
import type { Round } from '../round.ts'
import type { TicTacToeSave } from '../save.ts'
import { hereMachine } from './here/machine.ts'
import { inviteMachine } from './invite.ts'
import { linkMachine } from './link/machine.ts'
import { liveMachine } from './live/machine.ts'
import {
  changesGame,
  dealRound,
  losesMoves,
  roundAfterChange,
  type Change,
  type Settings,
} from './settings.ts'
import { toSharedRound, type SharedMatch } from './shared.ts'
import type { Instruction, Notice } from './types.ts'

export type MatchEvent =
  // From the round.
  | Exclude<Notice, { type: 'SETTINGS' }>
  | { type: 'CHANGE'; change: Change }
  // From the open match, for the round.
  | Instruction
  // From a live match, which has been asked to let the player go.
  | { type: 'WARN' | 'RELEASE'; exit: ClearCommand }
  // From the player, by a link or a dialog.
  | { type: 'OPEN_MATCH'; match: SharedMatch }
  | { type: 'OPEN_POSITION'; round: Round }
  | { type: 'CONFIRM' | 'CANCEL' | 'LEAVE' | 'STAY' }
  // From storage.
  | ProfileEvent<TicTacToeSave>
  // From this chart to itself.
  | { type: 'SWITCH'; change: Change }

interface Context {
  settings: Settings
  /** What the open match was started with: a friend's match as it then stood, or the round of one on this device. */
  opened: SharedMatch | Round
  /** The change that the player is being asked about. */
  question: Change | null
  /** The way out of a live match that the player was asked about last. */
  exit: ClearCommand | null
  /** A round's id is made of the salt and the number of rounds dealt. */
  salt: string
  roundsDealt: number
}

/** The actors, guards and actions that the chart in machine.ts names. */
export const matchSetup = setup({
  types: {
    context: {} as Context,
    events: {} as MatchEvent,
    input: {} as GameInput<TicTacToeSave>,
    children: {} as { current: 'here' | 'link' | 'live'; invite: 'invite' },
  },
  actors: {
    /** Plays a match on this device. */
    here: hereMachine,
    /** Plays a match by link. */
    link: linkMachine,
    /** Plays a live match. */
    live: liveMachine,
    /** Runs the dialog that starts or finds a match with a friend. */
    invite: inviteMachine,
  },
  guards: {
    /** The match that has been opened is of this kind. */
    isKind: ({ context: { opened } }, kind: SharedMatch['kind']) => 'kind' in opened && opened.kind === kind,
    /** The change would leave a friend’s match, or end an unfinished round in which a person has moved. */
    losesMoves: ({ context }, change: Change) => losesMoves(context.settings, change),
    /** The change is to the board, the players or who begins. */
    changesGame: ({ context }, change: Change) => changesGame(context.settings, change),
  },
  actions: {
    /** Passes the round’s news on to the open match. */
    passOn: forwardTo('current'),
    /** Passes the open match’s move or position on to the round. */
    passBack: sendParent((_, instruction: Instruction) => instruction),
    /** Takes up changed settings, and tells the open match. */
    applySettings: enqueueActions(({ context, enqueue }, changes: Partial<Settings>) => {
      const settings = { ...context.settings, ...changes }
      enqueue.assign({ settings })
      enqueue.sendTo('current', { type: 'SETTINGS', settings })
    }),
    /** Takes up a friend’s match, and its board. */
    openMatch: assign(({ context }, match: SharedMatch) => ({
      opened: match,
      settings: { ...context.settings, board: toSharedRound(match).board, opponent: 'friend' as const },
    })),
    /** Takes up a position, as a game between two people on its board. */
    openPosition: assign(({ context }, round: Round) => ({
      opened: round,
      settings: { ...context.settings, board: round.board, opponent: 'friend' as const },
    })),
    /** Makes the first round on this device after a friend’s match. */
    comeHome: assign(({ context }, { id, first }: Round) => ({
      opened: dealRound(id, context.settings, { first, hadMove: false }),
    })),
    /** Takes up a new board or new players, with a new round unless this one can go on. */
    switchGame: assign(({ context }, change: Change) => {
      const settings = { ...context.settings, ...change.settings }
      const roundsDealt = context.roundsDealt + 1
      return {
        settings,
        roundsDealt,
        opened: roundAfterChange(`${context.salt}.m${roundsDealt}`, settings, change),
      }
    }),
    /** Puts the round that a match on this device starts with on the board. */
    showRound: enqueueActions(({ context: { opened }, enqueue }) => {
      if (!('kind' in opened)) enqueue.sendParent({ type: 'LOAD', round: opened } satisfies Instruction)
    }),
    /** Remembers the change that the player is being asked about, or forgets it. */
    setQuestion: assign((_, question: Change | null) => ({ question })),
    /** Remembers the way out that the player is being asked about. */
    setExit: assign((_, exit: ClearCommand) => ({ exit })),
    /** Passes New game or End play on to the round. */
    letGo: enqueueActions(({ enqueue }, exit: ClearCommand | null) => {
      if (exit) enqueue.sendParent(exit)
    }),
    /** Goes ahead with a change that needs another match or round. */
    goAhead: enqueueActions(({ enqueue }, change: Change | null) => {
      if (change) enqueue.raise({ type: 'SWITCH', change })
    }),
  },
})
