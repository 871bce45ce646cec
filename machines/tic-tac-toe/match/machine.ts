import type { ActorRefFrom, SnapshotFrom } from 'xstate'
import type { Round } from '../round.ts'
import { resumeRound } from '../save.ts'
import type { LinkMatch } from './link/game.ts'
import type { LiveMatch } from './live/place.ts'
import { DEFAULT_SETTINGS } from './settings.ts'
import { matchSetup } from './setup.ts'

const kind = matchSetup.createStateConfig({
  description: 'Which kind of match is open. Each kind has a chart of its own.',
  initial: 'opening',
  states: {
    opening: {
      description: 'Chooses the chart for the match that has been opened.',
      always: [
        { guard: { type: 'isKind', params: 'link' }, target: 'link' },
        { guard: { type: 'isKind', params: 'live' }, target: 'live' },
        { target: 'here' },
      ],
    },
    here: {
      description: 'Both players are at this device, or one of them is the computer.',
      invoke: {
        id: 'current',
        src: 'here',
        input: ({ context: { settings, opened } }) => ({ settings, round: opened as Round }),
      },
      on: { CLEARED: { actions: 'passOn' }, ENDED: { actions: 'passOn' } },
    },
    link: {
      description: 'A friend is sent a link after each move.',
      invoke: {
        id: 'current',
        src: 'link',
        input: ({ context: { settings, opened } }) => ({ settings, match: opened as LinkMatch }),
      },
      on: { END_PLAY: { actions: 'passOn' }, ASSISTED: { actions: 'passOn' } },
    },
    live: {
      description: 'A friend is in a room on the server.',
      invoke: {
        id: 'current',
        src: 'live',
        // The screens find it by this name, and send it the menu's New game and End play.
        systemId: 'live',
        input: ({ context: { settings, opened } }) => ({ settings, match: opened as LiveMatch }),
      },
      initial: 'staying',
      states: {
        staying: {
          description: 'The player has not asked to go.',
          on: { WARN: { actions: { type: 'setExit', params: ({ event }) => event.exit }, target: 'asking' } },
        },
        asking: {
          description: 'The player is asked before they leave the room.',
          on: {
            LEAVE: {
              actions: { type: 'letGo', params: ({ context }) => context.exit },
              target: 'staying',
            },
            STAY: 'staying',
          },
        },
      },
      on: {
        RELEASE: { actions: { type: 'letGo', params: ({ event }) => event.exit } },
        END_PLAY: { actions: 'passOn' },
      },
    },
  },
  on: {
    OPEN_MATCH: { actions: { type: 'openMatch', params: ({ event }) => event.match }, target: '.opening' },
    OPEN_POSITION: {
      actions: [{ type: 'openPosition', params: ({ event }) => event.round }, 'showRound'],
      target: '.here',
    },
    SWITCH: {
      actions: [{ type: 'switchGame', params: ({ event }) => event.change }, 'showRound'],
      target: '.here',
    },
    CLEARED: {
      actions: [{ type: 'comeHome', params: ({ event }) => event.round }, 'showRound'],
      target: '.here',
    },
  },
})

const settings = matchSetup.createStateConfig({
  description: 'Changes to the board, the players and their names.',
  initial: 'settled',
  states: {
    settled: { description: 'No change is waiting.' },
    asking: {
      description: 'A change would lose moves, so the player is asked first.',
      exit: { type: 'setQuestion', params: null },
      on: {
        CONFIRM: { actions: { type: 'goAhead', params: ({ context }) => context.question } },
        SWITCH: 'settled',
        CANCEL: 'settled',
      },
    },
  },
  on: {
    CHANGE: [
      {
        guard: { type: 'losesMoves', params: ({ event }) => event.change },
        actions: { type: 'setQuestion', params: ({ event }) => event.change },
        target: '.asking',
      },
      {
        guard: { type: 'changesGame', params: ({ event }) => event.change },
        actions: { type: 'goAhead', params: ({ event }) => event.change },
      },
      {
        actions: { type: 'applySettings', params: ({ event }) => event.change.settings },
        target: '.settled',
      },
    ],
    PROFILE: { actions: { type: 'applySettings', params: ({ event }) => event.save.settings } },
  },
})

/** Stands between the round and whichever match is open, so that the round need not know which kind that is. */
export const matchMachine = matchSetup.createMachine({
  id: 'match',
  description: 'Who plays whom: on this device, by link or live.',
  context: ({ input: { salt, save } }) => ({
    settings: save?.settings ?? DEFAULT_SETTINGS,
    opened: save?.progress && 'match' in save.progress ? save.progress.match : resumeRound(save, `${salt}.0`),
    question: null,
    exit: null,
    salt,
    roundsDealt: 0,
  }),
  invoke: { id: 'invite', src: 'invite' },
  type: 'parallel',
  states: { kind, settings },
  on: {
    MOVED: { actions: 'passOn' },
    PLAY: { actions: { type: 'passBack', params: ({ event }) => event } },
    LOAD: { actions: { type: 'passBack', params: ({ event }) => event } },
  },
})

export type MatchActor = ActorRefFrom<typeof matchMachine>
export type MatchSnapshot = SnapshotFrom<typeof matchMachine>
