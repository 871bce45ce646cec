import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { DatabaseLocation } from '../../database/location.ts'
import { RefusedRequest } from '../refusal.ts'
import type { JobOutput, RunJob } from './jobs.ts'
import type { JobReply, JobRequest } from './worker.ts'

/** The thread is ended after this long without work, which gives its memory back. */
const IDLE_MS = 30_000

/** A small heap is collected sooner. */
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 160, maxYoungGenerationSizeMb: 8 }

/** Runs jobs on another thread, one after another, so that their memory does not add up. */
export class JobThread {
  private worker?: Worker
  private queue: Promise<unknown> = Promise.resolve()
  private idleTimer?: NodeJS.Timeout

  /** `script` is the built form of worker.ts. */
  constructor(
    private readonly script: URL,
    private readonly location: DatabaseLocation,
  ) {}

  readonly run: RunJob = (name, input) => this.enqueue(() => this.ask({ name, input }))

  /** Ends the thread once its jobs are done. A later job starts another. */
  stop(): Promise<void> {
    return this.enqueue(async () => {
      clearTimeout(this.idleTimer)
      const { worker } = this
      this.worker = undefined
      worker?.postMessage('stop')
      if (worker) await new Promise((resolve) => worker.once('exit', resolve))
    })
  }

  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work)
    this.queue = result.catch(() => undefined)
    return result
  }

  private start(): Worker {
    const worker = new Worker(this.script, { workerData: this.location, resourceLimits: RESOURCE_LIMITS })
    // A thread that fails is gone. Its job, if it had one, fails with the same error.
    return worker.on('error', () => (this.worker = undefined))
  }

  private async ask(request: JobRequest): Promise<JobOutput> {
    clearTimeout(this.idleTimer)
    const worker = (this.worker ??= this.start())
    worker.postMessage(request)
    const [reply] = (await once(worker, 'message')) as [JobReply]
    this.idleTimer = setTimeout(() => void this.stop(), IDLE_MS).unref()
    if ('output' in reply) return reply.output
    if ('failure' in reply) throw new Error(reply.failure)
    throw new RefusedRequest(reply.refusal.status, reply.refusal.fault, reply.refusal.field)
  }
}
