import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import pg from 'pg'
import { closeWithoutWaiting } from '../database/postgres.ts'
import { CHANNEL, type Announcement, type News } from './news.ts'

const RECONNECT_MS = 500

interface Handlers {
  /** Called before each attempt to connect, which is put off if it fails. */
  prepare: () => Promise<unknown>
  hear: (news: News) => void
  /** Called each time that listening begins. Whatever was said before then has been missed. */
  catchUp: () => Promise<void>
  logFailure: (error: unknown) => void
}

/** The line to the other instances: one PostgreSQL connection that listens and notifies, and is replaced if it fails. */
export class Peers {
  readonly #id = randomUUID()
  readonly #url: string
  readonly #timeoutMs: number
  readonly #handlers: Handlers
  readonly #stop = new AbortController()
  readonly #running: Promise<void>
  #line?: { client: pg.Client; fail: (error: unknown) => void }
  #sending = Promise.resolve()
  #endFirstAttempt = (): void => undefined
  readonly #firstAttempt = new Promise<void>((resolve) => (this.#endFirstAttempt = resolve))

  constructor(url: string, timeoutMs: number, handlers: Handlers) {
    this.#timeoutMs = timeoutMs
    this.#url = url
    this.#handlers = handlers
    this.#running = this.#keepListening()
  }

  /**
   * PostgreSQL delivers notifications in the order of their commits, and before it finishes a listener's own. So
   * once this resolves, all earlier news has been heard. While the line is down, an announcement is dropped.
   */
  announce(announcement: Announcement): Promise<void> {
    const line = this.#line
    const payload = JSON.stringify({ ...announcement, from: this.#id })
    this.#sending = this.#sending.then(async () => {
      if (!line || line !== this.#line) return
      try {
        await line.client.query('select pg_notify($1, $2)', [CHANNEL, payload])
      } catch (error) {
        if (line === this.#line) this.#line = undefined
        line.fail(error)
      }
    })
    return this.#sending
  }

  /** Whether the line is up, and answers now. */
  async probe(): Promise<boolean> {
    await this.#firstAttempt
    await this.announce({ type: 'presence', rooms: [] })
    return this.#line !== undefined
  }

  async close(): Promise<void> {
    await this.#sending
    this.#stop.abort()
    await this.#running
  }

  async #keepListening(): Promise<void> {
    const { signal } = this.#stop
    while (!signal.aborted) {
      await this.#listen().catch(this.#handlers.logFailure)
      this.#endFirstAttempt()
      await sleep(RECONNECT_MS, undefined, { signal }).catch(() => undefined)
    }
  }

  /** Listens until the connection fails or the server stops. */
  async #listen(): Promise<void> {
    await this.#handlers.prepare()
    if (this.#stop.signal.aborted) return
    const client = new pg.Client({
      connectionString: this.#url,
      application_name: CHANNEL,
      connectionTimeoutMillis: this.#timeoutMs,
      query_timeout: this.#timeoutMs,
    })
    const ended = new AbortController()
    client.on('notification', ({ payload = '' }) => this.#receive(payload))
    try {
      await new Promise((stop, fail) => {
        this.#stop.signal.addEventListener('abort', stop, { signal: ended.signal })
        client.on('error', fail)
        const begin = async (): Promise<void> => {
          await client.connect()
          closeWithoutWaiting(client)
          await client.query(`listen ${CHANNEL}`)
          if (ended.signal.aborted) return
          this.#line = { client, fail }
          this.#endFirstAttempt()
          await this.announce({ type: 'hello' })
          await this.#handlers.catchUp()
        }
        begin().catch(fail)
      })
    } finally {
      ended.abort()
      this.#line = undefined
      // A dead connection may never answer the goodbye, so it is not waited for.
      client.end().catch(() => undefined)
    }
  }

  #receive(payload: string): void {
    try {
      const news = JSON.parse(payload) as News
      if (!('from' in news) || news.from !== this.#id) this.#handlers.hear(news)
    } catch (error) {
      this.#handlers.logFailure(error)
    }
  }
}
