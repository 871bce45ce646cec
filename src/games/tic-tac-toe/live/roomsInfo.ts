import * as v from 'valibot'
import type { RoomsInfo } from '#machines/tic-tac-toe/match/live/protocol.ts'
import { roomsUrl } from './socket.ts'

const PATIENCE = 4000

const infoSchema = v.object({
  hasRooms: v.boolean(),
  isLoopbackOnly: v.boolean(),
  networkUrl: v.optional(v.string()),
})

/** Whether the host has rooms. A static host, one that answers with a page, and no answer at all count as none. */
export async function fetchRoomsInfo(): Promise<RoomsInfo> {
  try {
    const response = await fetch(roomsUrl(), { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE) })
    return v.parse(infoSchema, await response.json())
  } catch {
    return { hasRooms: false, isLoopbackOnly: false }
  }
}
