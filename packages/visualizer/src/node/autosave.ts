import { writeSync } from 'node:fs'
import { relative } from 'node:path'
import timers from 'node:timers'
import { errorMessage } from '../errors.ts'
import { writeWhole } from './file.ts'

// A test may fake the timers later, and must not find ours among its own.
const { setImmediate, setTimeout } = timers

const SHORTEST_WAIT_MS = 1000
/** The wait is this many times as long as the last write took, so that writing takes little of a server's time. */
const WAIT_FACTOR = 20

/** The writes that are due. One listener serves them all. */
const due = new Set<() => void>()
let isListening = false

/** `process.stderr` may not be flushed as the process exits, and a closed one must not crash it. */
function say(line: string): void {
  try {
    writeSync(2, `statechart: ${line}\n`)
  } catch {
    // There is nowhere left to say it.
  }
}

export interface Autosave {
  /** Has the file written soon, and at the latest as the process exits. */
  schedule: () => void
  /** Writes the file now if a write is due. */
  flush: () => void
}

/** Keeps a file up to date. It never throws, keeps the process alive or listens for a signal. */
export function createAutosave(path: string, getText: () => string, isAnnounced: boolean): Autosave {
  let wait = 0
  let hasFailed = false

  function flush(): void {
    if (!due.has(flush)) return
    const start = performance.now()
    try {
      writeWhole(path, getText())
      if (isAnnounced && wait === 0)
        say(`recording to ${path}; see it with "npx statechart open ${relative('.', path)}"`)
      hasFailed = false
    } catch (error) {
      if (!hasFailed) say(`cannot write ${path}: ${errorMessage(error)}`)
      hasFailed = true
    }
    due.delete(flush)
    wait = Math.max(SHORTEST_WAIT_MS, (performance.now() - start) * WAIT_FACTOR)
  }

  function schedule(): void {
    if (due.has(flush)) return
    due.add(flush)
    if (!isListening) process.on('exit', () => due.forEach((write) => write()))
    isListening = true
    // Vitest ends its workers with no exit event, so there the file cannot wait.
    if (process.env.VITEST) setImmediate(flush)
    else setTimeout(flush, wait).unref()
  }

  return { schedule, flush }
}
