import { Piscina } from 'piscina'
import type { DatabaseLocation } from '../../database/location.ts'
import { WorkQueue } from '../../database/queue.ts'
import { RefusedRequest } from '../refusal.ts'
import type { RunJob } from './jobs.ts'
import type { JobReply, JobRequest } from './worker.ts'

export interface JobPool {
  run: RunJob
  /** Ends the thread once its jobs are done. */
  close(): Promise<void>
}

/** The thread is ended after this long without work, which gives its memory back. */
const IDLE_MS = 30_000

/** A small heap is collected sooner. */
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 160, maxYoungGenerationSizeMb: 8 }

/** The thread sends a storage failure as a refusal, and no other refusal blames the server. */
const isStorageFailure = (error: unknown): boolean => error instanceof RefusedRequest && error.status >= 500

/**
 * Runs jobs on another thread, one after another, so that their memory does not add up.
 * `script` is the built form of worker.ts.
 */
export function createJobPool(script: URL, location: DatabaseLocation, idleTimeout = IDLE_MS): JobPool {
  const pool = new Piscina<JobRequest, JobReply>({
    minThreads: 0,
    maxThreads: 1,
    idleTimeout,
    resourceLimits: RESOURCE_LIMITS,
    workerData: location,
    // The thread's event loop must run between jobs, to look after its connections to PostgreSQL.
    atomics: 'disabled',
  })
  // Without a listener, a thread that failed between jobs would end the server. The next job starts another.
  pool.on('error', () => undefined)

  // Jobs wait here, because Piscina never starts those in its own queue once its only thread has run out of memory.
  const queue = new WorkQueue(isStorageFailure)

  return {
    run: (name, input) =>
      queue.run(async () => {
        const reply = await pool.run({ name, input }, { filename: script.href })
        if ('output' in reply) return reply.output
        throw new RefusedRequest(reply.refusal.status, reply.refusal.fault, reply.refusal.field)
      }),
    close: () => queue.drain().then(() => pool.destroy()),
  }
}
