import { createApp } from '#server/app.ts'
import type { DatabaseLocation } from '#server/database/location.ts'
import { readCertificate } from './certificate.ts'
import { closeOnSignal, listNetworkUrls, locateDatabase, offerRooms, type ServerOptions } from './hosting.ts'
import { boundAddress, checkBuilt, formatUrl, isLoopback, listen, servesHttps } from './listen.ts'

function explainLoopback(): string {
  const command = process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'crosshatch serve'
  return `Only this computer can reach it. To play a friend on your network, run: ${command} --host 0.0.0.0`
}

function explainNetwork(urls: string[], isHttps: boolean): string {
  const where = urls.length > 0 ? ` at ${urls.join(' or ')}` : ''
  const advice = isHttps ? '' : '\nTo install it or play offline they need https: see --cert and --key.'
  return `Other computers on this network can reach it${where}${advice}`
}

function explainRooms(location: DatabaseLocation, canStore: boolean): string {
  const place = 'url' in location ? 'PostgreSQL' : location.folder
  if (canStore) return `Live games are kept in ${place}`
  const remedy = 'url' in location ? 'Check DATABASE_URL.' : 'Choose another folder with --data.'
  return `Live games cannot be kept in ${place}, so friends can play only by link. ${remedy}`
}

export async function serve(site: string, { port, host, data, ...files }: ServerOptions): Promise<void> {
  const location = locateDatabase(data)
  checkBuilt(site)

  const app = createApp(site, await readCertificate(files))
  const rooms = await offerRooms(app, host, location)
  await listen(app, host, port)

  const closed = closeOnSignal(app)
  const bound = boundAddress(app)
  console.log(`Crosshatch is running at ${formatUrl(app, host)}`)
  console.log(
    isLoopback(bound) ? explainLoopback() : explainNetwork(listNetworkUrls(app, host), servesHttps(app)),
  )
  console.log(explainRooms(location, await rooms.storage.canStore()))
  console.log('Press Ctrl+C to stop.')
  await closed
}
