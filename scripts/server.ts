import { spawn } from 'node:child_process'
import { once } from 'node:events'

export interface RunningServer {
  url: string
  pid?: number
  /** All that it has printed. */
  output(): string
  stop(signal?: NodeJS.Signals): Promise<unknown>
}

interface Options {
  cwd?: string
  env?: NodeJS.ProcessEnv
  port?: number
}

/** Starts a `crosshatch` command, on a free port by default, and waits for the address that it prints. */
export function startServer(
  command: string,
  args: string[] = [],
  { port = 0, ...options }: Options = {},
): Promise<RunningServer> {
  const child = spawn(command, [...args, '--port', String(port)], {
    ...options,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(child, 'exit')
  let output = ''
  return new Promise((resolve, reject) => {
    exited.then(([status]) => reject(new Error(`The server exited with status ${status}.`)), reject)
    child.stdout.on('data', (chunk) => {
      output += String(chunk)
      const url = /https?:[^\s#]+/.exec(output)?.[0]
      if (url)
        resolve({ url, pid: child.pid, output: () => output, stop: (signal) => (child.kill(signal), exited) })
    })
  })
}
