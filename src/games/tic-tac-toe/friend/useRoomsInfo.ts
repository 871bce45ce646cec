import { shallowRef, type Ref } from 'vue'
import type { RoomsInfo } from '#machines/tic-tac-toe/live/protocol.ts'
import { fetchRoomsInfo } from '../live/roomsInfo.ts'

const info = shallowRef<RoomsInfo>()

/** What the host says about its rooms. It is asked afresh, and its last answer stands until the next arrives. */
export function useRoomsInfo(): Readonly<Ref<RoomsInfo | undefined>> {
  void fetchRoomsInfo().then((answer) => (info.value = answer))
  return info
}
