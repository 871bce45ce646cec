import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import type { ChartState } from '../chart/model.ts'
import { UsageError } from './usage.ts'

export interface Request {
  file: string
  /** The export that was asked for. */
  name?: string
}

export interface Loaded {
  chart: ChartState
  json: string
}

export type Answer = Loaded | { problem: string; isUsage: boolean }

/** The child writes its answer to this file descriptor, which the person's code has no reason to touch. */
export const ANSWER_DESCRIPTOR = 3

const LIMIT_SECONDS = 30

/** Runs a file in a process of its own, where what it prints, reads or leaves running cannot disturb this one. */
export async function loadInChild(script: string, request: Request): Promise<Loaded> {
  const child = spawn(process.execPath, [script, JSON.stringify(request)], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    timeout: LIMIT_SECONDS * 1000,
    killSignal: 'SIGKILL',
  })
  const [written] = await Promise.all([text(child.stdio[ANSWER_DESCRIPTOR] as Readable), once(child, 'exit')])
  if (!written) {
    const reason = child.killed
      ? `it was still running after ${LIMIT_SECONDS} seconds`
      : `it ended with ${child.signalCode ?? `status ${child.exitCode}`}`
    throw new Error(`cannot load ${request.file}: ${reason}`)
  }
  const answer = JSON.parse(written) as Answer
  if (!('problem' in answer)) return answer
  throw answer.isUsage ? new UsageError(answer.problem) : new Error(answer.problem)
}
