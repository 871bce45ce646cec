// The thread that runs jobs, one at a time, with a database connection of its own.
import { constants, setPriority } from 'node:os'
import { parentPort, workerData } from 'node:worker_threads'
import type { Fault } from '#machines/choices/faults.ts'
import { errorMessage } from '#machines/core/errors.ts'
import type { DatabaseLocation } from '../../database/location.ts'
import { connectToDatabase } from '../database/open.ts'
import { findRefusal } from '../replies.ts'
import { JOBS, type JobInput, type JobName, type JobOutput } from './jobs.ts'

export interface JobRequest {
  name: JobName
  input: JobInput
}

/** An error loses its class on the way between threads, so a refusal is sent as its parts. */
export type JobReply =
  { output: JobOutput } | { refusal: { status: number; fault: Fault; field?: string } } | { failure: string }

// Pupils' answers should get the processor first. Only on Linux does a thread have a priority of its own.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW)

const db = await connectToDatabase(workerData as DatabaseLocation)

async function run({ name, input }: JobRequest): Promise<JobReply> {
  try {
    return { output: await JOBS[name](db, input) }
  } catch (error) {
    const refusal = findRefusal(error)
    if (!refusal) return { failure: errorMessage(error) }
    return { refusal: { status: refusal.status, fault: refusal.fault, field: refusal.field } }
  }
}

parentPort?.on('message', (message: JobRequest | 'stop') => {
  if (message === 'stop') void db.destroy().finally(() => parentPort?.close())
  else
    void run(message).then((reply) =>
      parentPort?.postMessage(reply, 'output' in reply ? [reply.output.body.buffer] : []),
    )
})
