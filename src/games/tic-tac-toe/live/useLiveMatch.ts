import { computed, type Ref } from 'vue'
import { useChild, type Child } from '#games/useChild.ts'
import type { Room } from '#machines/tic-tac-toe/match/live/protocol.ts'
import type { LiveActor, LiveSnapshot } from '#machines/tic-tac-toe/match/live/machine.ts'
import { expectedRoom } from '#machines/tic-tac-toe/match/live/place.ts'
import { findCurrent } from '#machines/tic-tac-toe/match/select.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import { useMatchActor } from '../useTicTacToe.ts'

const FRIEND_STATES = ['absent', 'present', 'away', 'watching'] as const

/**
 * The chart's states in one word. The first three mean that the room cannot be heard: not yet, not just now, or no
 * longer. A match is `late` when this device's move is held up, and `delayed` when the friend's may be.
 */
type Status = 'connecting' | 'reconnecting' | 'gone' | 'late' | 'delayed' | (typeof FRIEND_STATES)[number]

/** Where a seat's player is. It is unknown while this device cannot hear the room, or moves are held up. */
type Presence = 'connected' | 'away' | 'absent' | 'unknown'

type Request = 'takebackSent' | 'takebackAsked' | 'takebackDeclined' | 'rematchSent' | 'rematchAsked'

interface LiveMatch extends Child<LiveActor> {
  status: Readonly<Ref<Status>>
  /** The room as it will be once it has heard what this device has done, so that a press shows at once. */
  room: Readonly<Ref<Room>>
  ownMark: Readonly<Ref<Mark | null>>
  /** What one player has asked of the other, as it concerns a player at this device. */
  request: Readonly<Ref<Request | undefined>>
  findPresence: (mark: Mark) => Presence
}

function findStatus(live: LiveSnapshot): Status {
  if (live.matches({ open: 'gone' })) return 'gone'
  if (live.hasTag('late')) return 'late'
  if (live.hasTag('delayed')) return 'delayed'
  const friend = FRIEND_STATES.find((friend) =>
    live.matches({ open: { reachable: { online: { connected: { friend } } } } }),
  )
  return friend ?? (live.context.failures > 0 ? 'reconnecting' : 'connecting')
}

export function findRequest({ request }: Room, ownMark: Mark | null): Request | undefined {
  if (!request || !ownMark) return undefined
  const isOwn = request.by === ownMark
  if (request.kind === 'declinedTakeback') return isOwn ? 'takebackDeclined' : undefined
  return `${request.kind}${isOwn ? 'Sent' : 'Asked'}`
}

/** The actor of the open live match, with what the table's parts select from it. They appear only in such a match. */
export function useLiveMatch(): LiveMatch {
  const matchActor = useMatchActor()
  const { snapshot, send } = useChild(() => findCurrent(matchActor.snapshot.value, 'live'))
  const room = computed(() => expectedRoom(snapshot.value.context.match))
  const status = computed(() => findStatus(snapshot.value))
  const ownMark = computed(() => snapshot.value.context.match.mark)

  return {
    snapshot,
    send,
    room,
    ownMark,
    status,
    request: computed(() => findRequest(room.value, ownMark.value)),
    findPresence(mark) {
      if (room.value.names[mark] === null) return 'absent'
      if (!FRIEND_STATES.some((friend) => friend === status.value)) return 'unknown'
      return snapshot.value.context.connected[mark] ? 'connected' : 'away'
    },
  }
}
