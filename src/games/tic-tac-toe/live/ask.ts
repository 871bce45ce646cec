import type { PageMessage, ServerMessage } from '#machines/tic-tac-toe/match/live/protocol.ts'
import { RoomError } from './errors.ts'
import { openSocket } from './socket.ts'

const PATIENCE = 8000

type Reply<Type> = Extract<ServerMessage, { type: Type }>

/** Sends one message over a socket of its own, and waits for the reply. Rejects with a `RoomError`. */
export function ask<Type extends ServerMessage['type']>(
  message: PageMessage,
  expected: Type,
): Promise<Reply<Type>> {
  return new Promise((resolve, reject) => {
    function finish(outcome: Reply<Type> | RoomError): void {
      clearTimeout(timer)
      webSocket.close()
      if (outcome instanceof RoomError) reject(outcome)
      else resolve(outcome)
    }

    const giveUp = (): void => finish(new RoomError('unreachable'))
    const webSocket = openSocket({
      onOpen: () => webSocket.send(JSON.stringify(message)),
      onClose: giveUp,
      onMessage(reply) {
        if (reply.type === 'refused') finish(new RoomError(reply.code))
        else if (reply.type === expected) finish(reply as Reply<Type>)
      },
    })
    const timer = setTimeout(giveUp, PATIENCE)
  })
}
