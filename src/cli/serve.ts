import type { DatabaseLocation } from '#server/database/location.ts'
import { readOptions, type Command } from './arguments.ts'
import { closeOnSignal, DEFAULT_FOLDER, listNetworkUrls, locateDatabase, offerRooms } from './hosting.ts'
import { boundAddress, checkBuilt, formatUrl, isLoopback, listen, LOOPBACK, portOption } from './listen.ts'

const DEFAULT_PORT = 4173

function explainLoopback(): string {
  const command = process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'crosshatch serve'
  return `Only this computer can reach it. To play a friend on your network, run: ${command} --host 0.0.0.0`
}

function explainNetwork(urls: string[]): string {
  const where = urls.length > 0 ? ` at ${urls.join(' or ')}` : ''
  return `Other computers on this network can reach it${where}\nTo install it or play offline they need https.`
}

function explainRooms(location: DatabaseLocation, canStore: boolean): string {
  const place = 'url' in location ? 'PostgreSQL' : location.folder
  if (canStore) return `Live games are kept in ${place}`
  const remedy = 'url' in location ? 'Check DATABASE_URL.' : 'Choose another folder with --data.'
  return `Live games cannot be kept in ${place}, so friends can play only by link. ${remedy}`
}

export const serveCommand = (site: string): Command => ({
  help: `Usage: crosshatch [serve] [--port N] [--host H] [--data DIR]

Serves the game to a browser, with rooms for playing a friend live.

  --port N     the port to listen on; 0 takes any free one (default ${DEFAULT_PORT})
  --host H     the address to listen on (default ${LOOPBACK}; 0.0.0.0 opens it to the network)
  --data DIR   the folder of the rooms, made with the first one (default ${DEFAULT_FOLDER})

Set DATABASE_URL to a postgres:// address to keep the rooms in PostgreSQL instead.`,

  async run(args) {
    const { host = LOOPBACK, data, ...options } = readOptions(args, ['port', 'host', 'data'])
    const port = portOption(options.port, DEFAULT_PORT)
    const location = locateDatabase(data)
    checkBuilt(site)

    // The server is loaded only now, so that --help and bad arguments are answered at once.
    const { createApp } = await import('#server/app.ts')
    const app = createApp(site)
    const rooms = await offerRooms(app, host, location)
    await listen(app, host, port)

    const closed = closeOnSignal(app)
    const bound = boundAddress(app)
    console.log(`Crosshatch is running at ${formatUrl(host, bound.port)}`)
    console.log(isLoopback(bound) ? explainLoopback() : explainNetwork(listNetworkUrls(app, host)))
    console.log(explainRooms(location, await rooms.storage.canStore()))
    console.log('Press Ctrl+C to stop.')
    await closed
  },
})
