import { spawn } from 'node:child_process'

export interface RunningServer {
  url: string
  stop(): void
}

/** Starts a `crosshatch` command on a free port, and waits for the address that it prints. */
export function startServer(command: string, args: string[] = [], cwd = '.'): Promise<RunningServer> {
  const child = spawn(command, [...args, '--port', '0'], { cwd, stdio: ['ignore', 'pipe', 'inherit'] })
  return new Promise((resolve, reject) => {
    child.on('error', reject)
    child.on('exit', (status) => reject(new Error(`The server exited with status ${status}.`)))
    child.stdout.on('data', (chunk) => {
      const url = /http:\S+/.exec(String(chunk))?.[0]
      if (url) resolve({ url, stop: () => child.kill() })
    })
  })
}
