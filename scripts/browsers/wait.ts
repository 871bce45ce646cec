import { setTimeout as sleep } from 'node:timers/promises'

/** This only ends a hang, so it allows for a busy machine. */
const TIMEOUT_MS = 60_000

/** Asks again and again until the answer is truthy, and returns it. */
export async function waitUntil<T>(what: string, ask: () => Promise<T | false | undefined>): Promise<T> {
  const deadline = Date.now() + TIMEOUT_MS
  while (Date.now() < deadline) {
    const answer = await ask()
    if (answer) return answer
    await sleep(20)
  }
  throw new Error(`Waited in vain for ${what}.`)
}
