// The thread that runs jobs, one at a time, with a database connection of its own.
import { constants, setPriority } from 'node:os'
import { move, transferableSymbol, valueSymbol, workerData } from 'piscina'
import type { Fault } from '#machines/choices/faults.ts'
import type { DatabaseLocation } from '../../database/location.ts'
import { connectToDatabase } from '../database/open.ts'
import { findRefusal } from '../replies.ts'
import { JOBS, type JobInput, type JobName, type JobOutput } from './jobs.ts'

export interface JobRequest {
  name: JobName
  input: JobInput
}

/** An error loses its class on the way between threads, so a refusal is sent as its parts. */
export type JobReply = { output: JobOutput } | { refusal: { status: number; fault: Fault; field?: string } }

// Pupils' answers should get the processor first. Only on Linux does a thread have a priority of its own.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW)

const db = await connectToDatabase(workerData as DatabaseLocation)

/** Hands the reply's bytes to the main thread without copying them. */
const transfer = (output: JobOutput): unknown =>
  move({ [transferableSymbol]: [output.body.buffer], [valueSymbol]: { output } satisfies JobReply })

export default async function run({ name, input }: JobRequest): Promise<unknown> {
  try {
    return transfer(await JOBS[name](db, input))
  } catch (error) {
    const refusal = findRefusal(error)
    if (!refusal) throw error
    const { status, fault, field } = refusal
    return { refusal: { status, fault, field } } satisfies JobReply
  }
}
