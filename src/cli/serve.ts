import { createApp } from '#server/app.ts'
import type { DatabaseLocation } from '#server/database/location.ts'
import { closeOnSignal, listNetworkUrls, locateDatabase, offerRooms, type ServerOptions } from './hosting.ts'
import { boundAddress, checkBuilt, formatUrl, isLoopback, listen } from './listen.ts'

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

export async function serve(site: string, { port, host, data }: ServerOptions): Promise<void> {
  const location = locateDatabase(data)
  checkBuilt(site)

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
}
