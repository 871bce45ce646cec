// This is the process in which `statechart draw` runs a person's file. However it ends, it answers as it exits.
import { writeFileSync } from 'node:fs'
import { performance } from 'node:perf_hooks'
import { errorMessage } from '../errors.ts'
import { readChart } from '../chart/model.ts'
import { toXStateJson } from '../export/json.ts'
import { UsageError } from './usage.ts'
import { chooseMachine, hasMachine } from './choose.ts'
import { describeFailure } from './failure.ts'
import { ANSWER_DESCRIPTOR, type Answer, type Request } from './load.ts'
import { runFile } from './run.ts'

/** A file can await its own actor for ever. This is how long one that has already made a machine is waited for. */
const PATIENCE_MS = 1000

// The file must not take the request for an argument of its own.
const request = JSON.parse(process.argv.pop() ?? '') as Request
const exit = process.exit.bind(process)
const run = runFile(request.file)

let isFinished = false
let failure: string | undefined

function answer(): Answer {
  const findings = run.findings()
  if (!isFinished && !hasMachine(findings)) failure ??= 'it stopped before it had exported a machine'
  if (failure !== undefined) return { problem: `cannot load ${request.file}: ${failure}`, isUsage: false }
  try {
    const machine = chooseMachine(findings, request)
    return { chart: readChart(machine), json: toXStateJson(machine) }
  } catch (error) {
    return { problem: errorMessage(error), isUsage: error instanceof UsageError }
  }
}

process.once('exit', () => writeFileSync(ANSWER_DESCRIPTOR, JSON.stringify(answer())))
// An actor that fails, or a promise that the file left behind, says nothing about the chart.
process.on('uncaughtException', () => undefined)

let usage = performance.eventLoopUtilization()
setInterval(() => {
  // A busy process is still loading modules, which may hold more machines.
  const isWaiting = performance.eventLoopUtilization(usage).utilization < 0.5
  usage = performance.eventLoopUtilization()
  if (isWaiting && hasMachine(run.findings(), request.name)) exit()
}, PATIENCE_MS).unref()

void run.finished
  .then(() => (isFinished = true))
  .catch((error: unknown) => (failure = describeFailure(error)))
  .finally(exit)
