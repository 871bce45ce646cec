import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { fileURLToPath } from 'node:url'
import { MESSAGE_DESCRIPTOR, type Message, type Request } from './messages.ts'

const CHILD = fileURLToPath(new URL(/* @vite-ignore */ './statechart-child.js', import.meta.url))
const LIMIT_SECONDS = 10

/** With these Node refuses writing, child processes, workers and addons. */
const PERMISSIONS = [
  process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
  '--allow-fs-read=*',
]

/** In kilobytes. The usual stack is too small to parse states that are nested hundreds deep. */
const STACK = '--stack-size=3900'

/** Resolves to the reason why the child stopped early, if it did. */
async function runChild(request: Request, receive: (message: Message) => void): Promise<string | undefined> {
  const child = spawn(process.execPath, [...PERMISSIONS, STACK, CHILD], {
    cwd: request.cwd,
    // A loader that is named there would need a worker.
    env: { ...process.env, NODE_OPTIONS: '' },
    stdio: ['pipe', 'ignore', 'ignore', 'pipe'],
  })
  const exited = once(child, 'exit')
  let watchdog: NodeJS.Timeout | undefined
  // A child that dies before it has read the request is reported below.
  child.stdin?.on('error', () => undefined).end(JSON.stringify(request))
  let hasEnded = false
  for await (const line of createInterface(child.stdio[MESSAGE_DESCRIPTOR] as Readable)) {
    // A child that was killed may have written half a message.
    if (child.killed) break
    const message = JSON.parse(line) as Message
    hasEnded ||= message.type === 'end'
    if (message.type === 'pause' || message.type === 'resume') clearTimeout(watchdog)
    if (message.type === 'resume') watchdog = setTimeout(() => child.kill('SIGKILL'), LIMIT_SECONDS * 1000)
    receive(message)
  }
  await exited.finally(() => clearTimeout(watchdog))
  if (hasEnded) return undefined
  if (child.killed) return `its code was still running after ${LIMIT_SECONDS} seconds`
  return `its code ended the process with ${child.signalCode ?? `status ${child.exitCode}`}`
}

/** Reads a project in a process of its own. If a task hangs or ends that process, a new one goes on with the next. */
export async function readInChild(request: Omit<Request, 'begun'>): Promise<Message[]> {
  const messages: Message[] = []
  const listTasks = (): Extract<Message, { type: 'begin' }>[] =>
    messages.filter((each) => each.type === 'begin')
  for (;;) {
    const begun = listTasks().map(({ task }) => task)
    const reason = await runChild({ ...request, begun }, (message) => messages.push(message))
    if (reason === undefined) return messages
    const last = listTasks().slice(begun.length).at(-1)
    if (!last) throw new Error('the process that reads machines could not start')
    messages.push({ type: 'failure', failure: { ...last.location, reason } })
  }
}
