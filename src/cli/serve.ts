import { readOptions, type Command } from './arguments.ts'
import { boundAddress, checkBuilt, formatUrl, isLoopback, listen, LOOPBACK, portOption } from './listen.ts'

const DEFAULT_PORT = 4173

export const serveCommand = (site: string): Command => ({
  help: `Usage: crosshatch [serve] [--port N] [--host H]

Serves the game to a browser.

  --port N   the port to listen on; 0 takes any free one (default ${DEFAULT_PORT})
  --host H   the address to listen on (default 127.0.0.1: this computer only)`,

  async run(args) {
    const { host = LOOPBACK, ...options } = readOptions(args, ['port', 'host'])
    const port = portOption(options.port, DEFAULT_PORT)
    checkBuilt(site)

    // The server is loaded only now, so that --help and bad arguments are answered at once.
    const { createApp } = await import('#server/app.ts')
    const app = createApp(site)
    await listen(app, host, port)
    const bound = boundAddress(app)
    console.log(`Crosshatch is running at ${formatUrl(host, bound.port)}`)
    if (!isLoopback(bound)) {
      console.log(
        'Other computers on this network can reach it. To install it or play offline they need https.',
      )
    }
    console.log('Press Ctrl+C to stop.')
  },
})
