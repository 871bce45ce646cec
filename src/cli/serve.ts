import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { siteHandler } from '#server/site.ts'
import { readOptions, type Command } from './arguments.ts'
import { cannotListen, checkBuilt, isLoopback, LOOPBACK, portOption, urlOf } from './listen.ts'

const DEFAULT_PORT = 4173

export const serveCommand = (root: string): Command => ({
  help: `Usage: crosshatch [serve] [--port N] [--host H]

Serves the game to a browser.

  --port N   the port to listen on; 0 takes any free one (default ${DEFAULT_PORT})
  --host H   the address to listen on (default 127.0.0.1: this computer only)`,

  async run(args) {
    const { host = LOOPBACK, ...options } = readOptions(args, ['port', 'host'])
    const port = portOption(options.port, DEFAULT_PORT)
    checkBuilt(root)

    const server = createServer(siteHandler(root)).listen(port, host)
    await once(server, 'listening').catch((error: unknown) => {
      throw cannotListen(error, host, port)
    })
    const bound = server.address() as AddressInfo
    console.log(`Crosshatch is running at ${urlOf(host, bound.port)}`)
    if (!isLoopback(bound)) {
      console.log(
        'Other computers on this network can reach it. To install it or play offline they need https.',
      )
    }
    console.log('Press Ctrl+C to stop.')
  },
})
