import type { Sample } from 'crosshatch-visualizer/panel'
import type { Guide, Guides } from '#guides/guide.ts'
import { flag, oneOf, text } from '#guides/payloads.ts'
import type { LivePlayerEvent } from '#machines/tic-tac-toe/match/live/events.ts'
import { REACTIONS } from '#machines/tic-tac-toe/match/live/protocol.ts'
import { NAME_LIMIT } from '#machines/tic-tac-toe/players.ts'
import { t } from '../text/guide.ts'
import { isRound, summariseRound } from './squares.ts'

/** What a match is told by the round and by storage. */
const NOTICES = [
  'MOVED',
  'ENDED',
  'CLEARED',
  'END_PLAY',
  'ASSISTED',
  'SETTINGS',
  'STORED_COPY',
  'STORED_SCORE',
]

/** A round may be on any board, so each is given as one line. */
export const translate: Guide['translate'] = (_path, value) =>
  isRound(value) ? summariseRound(value) : undefined

const match: Guide = {
  title: () => t('actor.match'),
  internal: [
    ...NOTICES,
    'CHANGE',
    'PROFILE',
    'PLAY',
    'LOAD',
    'OPEN_MATCH',
    'OPEN_POSITION',
    'SWITCH',
    'WARN',
    'RELEASE',
  ],
  translate,
}

const link: Guide = {
  title: () => t('actor.link'),
  internal: NOTICES,
  payloads: { RENAME_FRIEND: () => ({ name: text(NAME_LIMIT) }) },
  translate,
}

const live: Guide = {
  title: () => t('actor.live'),
  // Only the server can speak for the room.
  internal: [
    ...NOTICES,
    'OPENED',
    'CLOSED',
    'ROOM',
    'REACTION',
    'DELAYED',
    'REFUSED',
    'PONG',
    'SUBMITTED',
    'CHANGED',
    'QUIT',
  ],
  payloads: {
    ANSWER_TAKEBACK: () => ({ isAllowed: flag() }),
    REACT: () => ({ reaction: oneOf(REACTIONS) }),
  },
  samples: {
    ANSWER_TAKEBACK: (): Sample<LivePlayerEvent>[] =>
      [true, false].map((isAllowed) => ({
        label: String(isAllowed),
        event: { type: 'ANSWER_TAKEBACK', isAllowed },
      })),
    REACT: (): Sample<LivePlayerEvent>[] =>
      REACTIONS.map((reaction) => ({ label: reaction, event: { type: 'REACT', reaction } })),
  },
  translate,
}

export const MATCH_GUIDES: Guides = {
  match,
  here: { title: () => t('actor.here'), internal: 'all', translate },
  link,
  live,
  invite: { title: () => t('actor.invite'), internal: 'all', translate },
}
