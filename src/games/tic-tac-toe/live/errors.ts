import { t } from '../text/rooms.ts'
import { CODE_LENGTH, type RefusalCode } from '#machines/tic-tac-toe/match/live/protocol.ts'

export type RoomFault = RefusalCode | 'unreachable' | 'badInvitation' | 'badCode'

export const describeRoomFault = (code: RoomFault): string => t(code, { length: CODE_LENGTH })

/** Its message is the sentence for the player. */
export class RoomError extends Error {
  constructor(readonly code: RoomFault) {
    super(describeRoomFault(code))
  }
}
