import { explainFailure, findStorageFailure, isLocked } from '../database/failures.ts'
import type { DatabaseLocation } from '../database/location.ts'
import { createFailureLog } from '../database/log.ts'
import type { OnCreate } from '../database/open.ts'
import { Addresses } from './addresses.ts'
import { Hub } from './hub.ts'
import type { Limits } from './limits.ts'
import type { Peers } from './peers.ts'
import { Storage } from './storage.ts'

const FORGET_ADDRESSES_MS = 60_000

/** A server that is `unhealthy` has rooms, but its database does not answer just now. */
export type Health = 'healthy' | 'unhealthy' | 'noRooms'

/** What all the sockets of one instance share, and its housekeeping. */
export class RoomService {
  readonly limits: Limits
  readonly storage: Storage
  readonly addresses: Addresses
  readonly hub = new Hub(async (announcement) => this.#peers?.announce(announcement))
  readonly #location: DatabaseLocation
  readonly #log: (error: unknown) => void
  readonly #timers: NodeJS.Timeout[] = []
  #peers?: Peers
  #probing?: Promise<Health>
  #isStopping = false

  constructor(location: DatabaseLocation, limits: Limits, now: () => number, onCreate?: OnCreate) {
    this.limits = limits
    this.storage = new Storage(location, { limits, now, onCreate, logFailure: this.logFailure })
    this.addresses = new Addresses(limits)
    this.#location = location
    this.#log = createFailureLog(now)
  }

  /** Work that a shutdown cuts short has not failed. */
  readonly logFailure = (error: unknown): void => {
    if (!this.#isStopping) this.#log(`crosshatch: live rooms: ${explainFailure(error)}`)
  }

  /** This does not wait for the database, so the site is served even when that is down. */
  async start(): Promise<void> {
    if ('url' in this.#location) await this.#joinPeers(this.#location.url)
    this.#repeat(FORGET_ADDRESSES_MS, () => this.addresses.forgetIdle())
    this.#repeat(this.limits.sweepMs, () => void this.sweep())
    void this.sweep()
  }

  /** Answers within `delayMs`, whatever the database does. Those who ask at the same time share one probe. */
  checkHealth(): Promise<Health> {
    const probing = (this.#probing ??= this.#probe().finally(() => (this.#probing = undefined)))
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, this.limits.delayMs, 'unhealthy')
      void probing.then(resolve).finally(() => clearTimeout(timer))
    })
  }

  async sweep(): Promise<void> {
    try {
      const store = await this.storage.openExisting()
      for await (const id of store?.sweep() ?? []) this.hub.evictAll(id)
    } catch (error) {
      this.logFailure(error)
    }
  }

  /** Reads a room again, in case its members have missed a change. */
  async refresh(id: string): Promise<void> {
    const stored = await (await this.storage.open()).read(id)
    if (stored) this.hub.update(stored.room)
    else this.hub.evictAll(id)
  }

  async stop(): Promise<void> {
    this.#isStopping = true
    for (const timer of this.#timers) clearInterval(timer)
    await Promise.all([this.#peers?.close(), this.storage.close()])
  }

  async #probe(): Promise<Health> {
    try {
      const [hasRooms, isListening = true] = await Promise.all([this.storage.probe(), this.#peers?.probe()])
      if (!hasRooms) return 'noRooms'
      return isListening ? 'healthy' : 'unhealthy'
    } catch (error) {
      this.logFailure(error)
      const willPass = isLocked(error) || findStorageFailure(error) === 'databaseUnreachable'
      return willPass ? 'unhealthy' : 'noRooms'
    }
  }

  async #joinPeers(url: string): Promise<void> {
    const { Peers } = await import('./peers.ts')
    this.#peers = new Peers(url, this.limits.connectMs, {
      prepare: () => this.storage.open(),
      hear: (news) => this.hub.hear(news),
      catchUp: async () => {
        this.hub.reportAll()
        for (const id of this.hub.roomIds) await this.refresh(id)
      },
      logFailure: this.logFailure,
    })
    this.#repeat(this.limits.presenceMs, () => {
      this.hub.reportAll()
      this.hub.expirePresence(3 * this.limits.presenceMs)
      void this.#warnIfUnhealthy()
    })
  }

  /** A move that is held up on another instance cannot be reported through a database that does not answer. */
  async #warnIfUnhealthy(): Promise<void> {
    if (this.hub.roomIds.length > 0 && (await this.checkHealth()) !== 'healthy') this.hub.showDelayToAll()
  }

  #repeat(everyMs: number, work: () => void): void {
    this.#timers.push(setInterval(work, everyMs).unref())
  }
}
