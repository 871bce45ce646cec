import { TIMEOUTS } from '../database/timeouts.ts'

const SECOND = 1000
const HOUR = 3600 * SECOND
const DAY = 24 * HOUR

/** As many as `burst` at once, and then one more every `everyMs`. */
export interface Rate {
  burst: number
  everyMs: number
}

/** A whole school may share one address, so the limits for an address are far above those for a socket. */
export const LIMITS = {
  messageBytes: 2048,
  messages: { burst: 60, everyMs: 50 },
  /** Messages refused for coming too fast, before the socket is closed. */
  excessMessages: { burst: 200, everyMs: 50 },
  reactions: { burst: 5, everyMs: SECOND },
  wrongCodes: { burst: 10, everyMs: 6 * SECOND },
  wrongCodesByAddress: { burst: 5000, everyMs: SECOND },
  /** At this rate one address cannot fill the server before its first rooms are deleted. */
  newRoomsByAddress: { burst: 5000, everyMs: 10 * SECOND },
  rooms: 100_000,
  watchers: 50,
  socketsBySeat: 20,
  sockets: 10_000,
  socketsByAddress: 5000,
  /** What may wait to be sent to a socket that does not read. */
  unsentBytes: 256 * 1024,
  /** How long a socket may stay without being in a room. */
  joinMs: 60 * SECOND,
  /** A socket that has been silent for this long is pinged. A page in view speaks sooner than that by itself. */
  pingMs: 7 * SECOND,
  /** It is dropped if it stays silent for this much longer. */
  pongMs: 3 * SECOND,
  /** How long a room is kept after its last change. */
  idleMs: 7 * DAY,
  sweepMs: HOUR,
  /** How long a write waits for a lock. */
  lockMs: 2 * SECOND,
  connectMs: TIMEOUTS.connectTimeoutMs,
  queryMs: TIMEOUTS.queryTimeoutMs,
  /** A database that takes this long is reported: to the others in a room, and to whoever asks for the server's health. */
  delayMs: 3 * SECOND,
  /** An instance repeats who is connected to it this often, and is believed for three times as long. */
  presenceMs: 5 * SECOND,
}

export type Limits = typeof LIMITS
