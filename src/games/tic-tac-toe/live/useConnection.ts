/**
 * How a screen reaches live play.
 *
 * `fetchRoomsInfo()` in roomsInfo.ts says whether the host has rooms. In rooms.ts, `startRoom(game)` and
 * `joinByCode(code, game)` give a `LINK` event to send to the game, as in `send(await startRoom(context))`. They leave
 * the game as it is, and reject with a `RoomError`, which has a `code` and, as its `message`, a sentence for the player.
 * `describeRoomFault(code)` in errors.ts words any refusal. `invitationUrl(room.id, networkUrl?)` is the address to
 * share, and `room.code` is the short code.
 *
 * Moves need nothing from here: the board sends `PLAY` to the game as always. The names and the seat are also in the
 * game's `round.match`. `NEW_GAME` and `END_PLAY` leave the match, so a rematch is `REMATCH`, sent here.
 */
import { useSelector } from '@xstate/vue'
import { computed, onScopeDispose, type Ref } from 'vue'
import type { PlayerEvent } from '#machines/tic-tac-toe/live/connection/events.ts'
import type { ConnectionActor, ConnectionSnapshot } from '#machines/tic-tac-toe/live/connection/machine.ts'
import { useTicTacToe } from '../useTicTacToe.ts'

/**
 * The chart's states in one word. The first three mean that the room cannot be heard: not yet, not just now, or no
 * longer. The next three say where the friend is, and a watcher has the last.
 */
export type ConnectionStatus =
  'connecting' | 'reconnecting' | 'gone' | 'absent' | 'present' | 'away' | 'watching'

export interface Connection {
  /**
   * This is undefined outside a live match. Its `context` holds:
   * - `room`: always there, also offline after a reload, with `id`, `code`, `names`, `score` and `request`
   * - `mark`: this device's seat, or null for a watcher and while a visitor is `connecting`
   * - `connected` (by mark) and `watchers`: as last heard
   * - `reactions` (by mark): the latest of each seat, or null after a few seconds
   * - `unconfirmed`: the commands that the room has yet to show, such as `{ type: 'rematch' }`
   * - `refusal`: the code of the latest refusal, or null. There is always one when the status is `gone`.
   */
  connection: Readonly<Ref<ConnectionSnapshot | undefined>>
  status: Readonly<Ref<ConnectionStatus | undefined>>
  /** Whether an event would do anything. It is reactive, and false outside a live match. */
  can: (event: PlayerEvent) => boolean
  /**
   * Sends `RESIGN`, `ASK_TAKEBACK`, `ANSWER_TAKEBACK` (with `isAllowed`), `REMATCH` (to ask or to agree), `REACT` (with
   * `reaction`) or `RETRY` (while the line is down or gone). The first four can be sent while the line is down.
   */
  tell: (event: PlayerEvent) => void
  /** Calls back once when the free seat is taken, unless the component has gone by then. */
  onFriendArrived: (callback: () => void) => void
}

const FRIEND_STATES = ['absent', 'present', 'away', 'watching'] as const

export const hasFreeSeat = ({ context }: ConnectionSnapshot): boolean =>
  Object.values(context.room.names).includes(null)

function findStatus(connection: ConnectionSnapshot): ConnectionStatus {
  if (connection.matches('gone')) return 'gone'
  const friend = FRIEND_STATES.find((state) =>
    connection.matches({ online: { connected: { friend: state } } }),
  )
  return friend ?? (connection.context.failures > 0 ? 'reconnecting' : 'connecting')
}

/** The connection, a child actor that lives as long as a live match. */
export function useConnection(): Connection {
  const { snapshot } = useTicTacToe()
  const actor = computed(() => (snapshot.value.children as { connection?: ConnectionActor }).connection)
  const connection = useSelector(actor, (current) => current)
  return {
    connection,
    status: computed(() => connection.value && findStatus(connection.value)),
    can: (event) => connection.value?.can(event) ?? false,
    tell: (event) => actor.value?.send(event),
    onFriendArrived(callback) {
      if (!connection.value || !hasFreeSeat(connection.value)) return
      const subscription = actor.value?.subscribe((current) => {
        if (hasFreeSeat(current)) return
        subscription?.unsubscribe()
        callback()
      })
      onScopeDispose(() => subscription?.unsubscribe())
    },
  }
}
