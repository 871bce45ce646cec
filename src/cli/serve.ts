import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { siteHandler } from '../server/site.ts'
import { readOptions, wholeNumber, type Command } from './arguments.ts'

const DEFAULT_PORT = 4173

function explain(error: NodeJS.ErrnoException, host: string, port: number): string {
  if (error.code === 'EADDRINUSE') return `port ${port} is already in use; choose another with --port`
  if (error.code === 'EACCES')
    return `not allowed to listen on port ${port}; choose one above 1023 with --port`
  return `cannot listen on ${host}: it is not an address of this computer (${error.code})`
}

export const serveCommand = (root: string): Command => ({
  help: `Usage: crosshatch [serve] [--port N] [--host H]

Serves the game to a browser.

  --port N   the port to listen on; 0 takes any free one (default ${DEFAULT_PORT})
  --host H   the address to listen on (default 127.0.0.1: this computer only)`,

  async run(args) {
    const { host = '127.0.0.1', ...options } = readOptions(args, ['port', 'host'])
    const port = wholeNumber('port', options.port ?? String(DEFAULT_PORT), 0, 65535)
    if (!existsSync(join(root, 'index.html')))
      throw new Error('the site has not been built; run "npm run build"')

    const server = createServer(siteHandler(root)).listen(port, host)
    await once(server, 'listening').catch((error: unknown) => {
      throw new Error(explain(error as NodeJS.ErrnoException, host, port))
    })
    const bound = server.address() as AddressInfo
    console.log(`Crosshatch is running at http://${host.includes(':') ? `[${host}]` : host}:${bound.port}/`)
    if (!/^(127\.|::1$)/.test(bound.address)) {
      console.log(
        'Other computers on this network can reach it. To install it or play offline they need https.',
      )
    }
    console.log('Press Ctrl+C to stop.')
  },
})
