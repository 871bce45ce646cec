import { computed, type Ref } from 'vue'
import { expectedRoom } from '#machines/tic-tac-toe/live/connection/place.ts'
import type { Room } from '#machines/tic-tac-toe/live/room.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import { useConnection, type Connection } from '../live/useConnection.ts'

/** Where a seat's player is. It is unknown while this device cannot hear the room. */
export type Presence = 'connected' | 'away' | 'absent' | 'unknown'

type Request = 'takebackSent' | 'takebackAsked' | 'takebackDeclined' | 'rematchSent' | 'rematchAsked'

interface LiveMatch extends Connection {
  /** The room as it will be once it has heard what this device has done, so that a press shows at once. */
  room: Readonly<Ref<Room | undefined>>
  ownMark: Readonly<Ref<Mark | null>>
  /** What one player has asked of the other, as it concerns this device. */
  request: Readonly<Ref<Request | undefined>>
  findPresence: (mark: Mark) => Presence
}

function findRequest({ request }: Room, ownMark: Mark): Request | undefined {
  if (!request) return undefined
  const isOwn = request.by === ownMark
  if (request.kind === 'declinedTakeback') return isOwn ? 'takebackDeclined' : undefined
  return `${request.kind}${isOwn ? 'Sent' : 'Asked'}`
}

/** The connection, with what the table's parts select from it. */
export function useLiveMatch(): LiveMatch {
  const line = useConnection()
  const { connection } = line
  const room = computed(() => connection.value && expectedRoom(connection.value.context))
  const ownMark = computed(() => connection.value?.context.mark ?? null)

  return {
    ...line,
    room,
    ownMark,
    request: computed(() =>
      room.value && ownMark.value ? findRequest(room.value, ownMark.value) : undefined,
    ),
    findPresence(mark) {
      if (room.value?.names[mark] === null) return 'absent'
      if (!connection.value?.matches({ online: 'connected' })) return 'unknown'
      return connection.value.context.connected[mark] ? 'connected' : 'away'
    },
  }
}
