import { assign, fromCallback, fromPromise, sendParent, setup, type ActorRefFrom } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import { hasOwnMoves, isShared, type Round } from '../round.ts'
import { hasFreeSeat } from './live/place.ts'
import type { RoomsInfo } from './live/protocol.ts'
import type { Settings } from './settings.ts'
import { isLive, type SharedMatch } from './shared.ts'

export type Way =
  { kind: 'live' | 'link' } | { kind: 'code'; code: string } | { kind: 'listed'; match: SharedMatch }

/** What is on the table as the player chooses. `match` is there if it is a friend's. */
export interface Table {
  settings: Settings
  round: Round
  match?: SharedMatch
}

export interface Choice {
  way: Way
  table: Table
}

/** A stored match, with the time of its last change in Unix milliseconds. */
export interface ListedMatch {
  match: SharedMatch
  at: number
}

export type InviteEvent =
  | { type: 'OPEN' | 'CLOSE' | 'CONFIRM' | 'CANCEL' | 'SHOW_INVITATION' }
  | { type: 'CHOOSE'; choice: Choice }
  | { type: 'LISTED'; matches: ListedMatch[] }

interface Context {
  /** What the host last said about its rooms. */
  rooms: RoomsInfo | null
  matches: ListedMatch[]
  choice: Choice | null
  /** Why the last choice came to nothing. */
  error: unknown
}

const inviteSetup = setup({
  types: { context: {} as Context, events: {} as InviteEvent },
  actors: {
    /** Asks the host whether it has rooms. */
    askHost: fromPromise<RoomsInfo>(() => Promise.resolve({ hasRooms: false, isLoopbackOnly: false })),
    /** Reports the stored matches, and again whenever another tab changes one. */
    listMatches: fromCallback(() => undefined),
    /** Makes the new match, or finds the one that was chosen. */
    prepareMatch: toBeProvided<SharedMatch, Choice | null>('prepareMatch'),
  },
  guards: {
    /** The open match is a live one whose invitation nobody has taken up. It may have been sent already. */
    isInvitingAlready: (_, { way, table: { match } }: Choice) =>
      way.kind === 'live' && match?.kind === 'live' && match.mark !== null && hasFreeSeat(match),
    /** The choice would end an unfinished game on this device, or leave a live match. */
    losesSomething: (_, { table: { round, match } }: Choice) =>
      isShared(round) ? isLive(match) : hasOwnMoves(round),
    /** The player has made a room, and must now send its invitation. */
    hasMadeRoom: ({ context }) => context.choice?.way.kind === 'live',
  },
  actions: {
    /** Remembers what the host says about its rooms. */
    setRooms: assign((_, rooms: RoomsInfo) => ({ rooms })),
    /** Remembers the stored matches. */
    setMatches: assign((_, matches: ListedMatch[]) => ({ matches })),
    /** Remembers the player’s choice. */
    setChoice: assign((_, choice: Choice) => ({ choice })),
    /** Remembers why the match could not be started. */
    setError: assign((_, { error }: { error: unknown }) => ({ error })),
    /** Has the match opened. Nothing has replaced the game before this. */
    openMatch: sendParent((_, match: SharedMatch) => ({ type: 'OPEN_MATCH', match })),
  },
})

const step = inviteSetup.createStateConfig({
  description: 'How far the player has come.',
  initial: 'choosing',
  states: {
    choosing: {
      description: 'The ways to play and the matches under way are on offer.',
      initial: 'afresh',
      states: {
        afresh: { description: 'Nothing has gone wrong.' },
        again: { description: 'The last choice failed, and the dialog says why.' },
      },
      on: {
        CHOOSE: [
          { guard: { type: 'isInvitingAlready', params: ({ event }) => event.choice }, target: 'inviting' },
          {
            guard: { type: 'losesSomething', params: ({ event }) => event.choice },
            actions: { type: 'setChoice', params: ({ event }) => event.choice },
            target: 'asking',
          },
          { actions: { type: 'setChoice', params: ({ event }) => event.choice }, target: 'starting' },
        ],
        SHOW_INVITATION: 'inviting',
      },
    },
    asking: {
      description: 'The player is asked before the game is left.',
      on: { CONFIRM: 'starting', CANCEL: 'choosing' },
    },
    starting: {
      description: 'The match is being made or found. Closing the dialog calls it off.',
      invoke: {
        src: 'prepareMatch',
        input: ({ context }) => context.choice,
        onDone: [
          {
            guard: 'hasMadeRoom',
            actions: { type: 'openMatch', params: ({ event }) => event.output },
            target: 'inviting',
          },
          { actions: { type: 'openMatch', params: ({ event }) => event.output }, target: 'started' },
        ],
        onError: {
          actions: { type: 'setError', params: ({ event }) => event },
          target: 'choosing.again',
        },
      },
    },
    inviting: { description: 'The live match’s invitation is on show.' },
    started: { description: 'The match is on the table, and the dialog has nothing more to do.' },
  },
})

const host = inviteSetup.createStateConfig({
  description: 'Whether live play is on offer. The last answer stands until the next arrives.',
  initial: 'asking',
  states: {
    asking: {
      description: 'The host is asked whether it has rooms.',
      // statechart-ignore unhandled-error: a host that cannot be asked is reported as having no rooms.
      invoke: {
        src: 'askHost',
        onDone: { actions: { type: 'setRooms', params: ({ event }) => event.output }, target: 'answered' },
      },
    },
    answered: { description: 'The host has answered, or has not in time.' },
  },
})

/** The steps of the dialog "Invite a friend". */
export const inviteMachine = inviteSetup.createMachine({
  id: 'invite',
  description: 'Starts a match with a friend, or goes back to one.',
  context: { rooms: null, matches: [], choice: null, error: undefined },
  initial: 'closed',
  states: {
    closed: {
      description: 'The dialog is not on show.',
      on: { OPEN: 'open', SHOW_INVITATION: 'open.step.inviting' },
    },
    open: {
      description: 'The dialog is on show.',
      invoke: { id: 'listMatches', src: 'listMatches' },
      type: 'parallel',
      states: { step, host },
      on: {
        LISTED: { actions: { type: 'setMatches', params: ({ event }) => event.matches } },
        CLOSE: 'closed',
      },
    },
  },
})

export type InviteActor = ActorRefFrom<typeof inviteMachine>
