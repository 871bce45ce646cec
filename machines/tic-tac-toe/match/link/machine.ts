import type { ActorRefFrom, SnapshotFrom } from 'xstate'
import type { Match } from '../types.ts'
import { linkPlayers } from './game.ts'
import { linkSetup } from './setup.ts'

const over = linkSetup.createStateConfig({
  description: 'The game has ended, and stays on the board until the player asks for the next.',
  initial: 'counting',
  states: {
    counting: {
      description: 'Adds the game to the score, once, and works out what is left to do.',
      always: [
        { guard: 'isUnscored', actions: ['scoreGame', 'storeMatch'] },
        { guard: 'isChallenged', target: 'challenged' },
        { guard: 'isUnsent', target: 'unsent' },
        { guard: 'hadLastWord', target: 'sent' },
        { target: 'received' },
      ],
    },
    unsent: {
      description:
        'The friend has yet to be sent the last move. It cannot be taken back, as it has been counted.',
      tags: 'unsent',
      on: { SEND: { actions: ['markSent', 'storeMatch'], target: 'sent' } },
    },
    sent: { description: 'The link with the last move has been shown.', tags: 'sent' },
    received: { description: 'The friend made the last move.' },
    challenged: { description: 'The friend made the last move, and has begun a rematch.' },
  },
  on: { REMATCH: { actions: ['startRematch', 'showGame', 'storeMatch'], target: 'choosing' } },
})

/** A match in which every move is sent as a link. Opening the friend's link starts this chart afresh, one move on. */
export const linkMachine = linkSetup.createMachine({
  id: 'link',
  description: 'A match by link.',
  context: ({ input: { match, settings } }) => ({
    // In format 1, the friend of every match went by the second player's name.
    match: { ...match, friendName: match.friendName ?? settings.names[1] },
    name: settings.names[0],
  }),
  invoke: [
    { id: 'storage', src: 'storage', input: ({ context }) => ({ id: context.match.id }) },
    {
      id: 'storedScore',
      src: 'storedScore',
      input: ({ context: { match, name } }) => ({ board: match.board, players: linkPlayers(match, name) }),
    },
  ],
  initial: 'open',
  states: {
    open: {
      description: 'The match is on the board.',
      entry: ['showGame', 'storeMatch'],
      initial: 'choosing',
      states: {
        choosing: {
          description: 'Works out how the game stands.',
          always: [
            { guard: 'hasEnded', target: 'over' },
            { guard: 'isUnsent', target: 'unsent' },
            { guard: 'hadLastWord', target: 'sent' },
            { target: 'yourMove' },
          ],
        },
        yourMove: {
          description: 'The player at this device is to move.',
          on: {
            MOVED: {
              actions: [{ type: 'addMove', params: ({ event }) => event.round }, 'storeMatch'],
              target: 'choosing',
            },
          },
        },
        unsent: {
          description: 'The friend has yet to be sent the link. Until then the move can be taken back.',
          tags: 'unsent',
          on: {
            SEND: { actions: ['markSent', 'storeMatch'], target: 'sent' },
            TAKE_BACK: {
              guard: 'hasMove',
              actions: ['takeBack', 'showGame', 'storeMatch'],
              target: 'yourMove',
            },
          },
        },
        sent: { description: 'The link has been shown, and the friend’s answer is awaited.', tags: 'sent' },
        over,
      },
      on: {
        STORED_COPY: {
          guard: { type: 'isAhead', params: ({ event }) => event.match },
          actions: [{ type: 'setMatch', params: ({ event }) => event.match }, 'showGame'],
          target: '.choosing',
        },
        ASSISTED: { actions: ['markAssisted', 'storeMatch'] },
        END_PLAY: 'left',
      },
    },
    left: {
      description: 'The player has finished, and sees the score. Any of the match’s links brings it back.',
    },
  },
  on: {
    RENAME_FRIEND: { actions: [{ type: 'renameFriend', params: ({ event }) => event.name }, 'storeMatch'] },
    SETTINGS: { actions: { type: 'setName', params: ({ event }) => event.settings } },
    STORED_SCORE: {
      guard: { type: 'hasMoreGames', params: ({ event }) => event.score },
      actions: { type: 'setScore', params: ({ event }) => event.score },
    },
  },
})

export type LinkActor = ActorRefFrom<typeof linkMachine>
export type LinkSnapshot = SnapshotFrom<typeof linkMachine>

export const selectLinkMatch = ({ context: { match, name } }: LinkSnapshot): Match => ({
  kind: 'link',
  players: linkPlayers(match, name),
  score: match.score,
})
