import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { onTestFinished } from 'vitest'

/** A TCP relay on loopback in front of the tests' PostgreSQL. Its connections can go silent without closing. */
export async function startRelay(location) {
  const url = new URL(location.url)
  const path = `${url.searchParams.get('host')}/.s.PGSQL.${url.port}`
  const links = new Set()
  let isSilent = false

  const server = createServer({ allowHalfOpen: true }, (near) => {
    const link = { near, far: connect(path), isSilent, isListener: false }
    links.add(link)
    near.once('data', (startUp) => (link.isListener = startUp.includes('crosshatch_rooms')))
    for (const [from, to] of [
      [link.near, link.far],
      [link.far, link.near],
    ]) {
      from.on('data', (data) => link.isSilent || to.write(data))
      from.on('end', () => link.isSilent || to.end()).on('error', () => link.isSilent || to.destroy())
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    for (const { near, far } of links) for (const socket of [near, far]) socket.destroy()
  })

  const silence = (matches = () => true) => links.forEach((link) => (link.isSilent ||= matches(link)))
  return {
    location: { url: `postgres://postgres@127.0.0.1:${server.address().port}${url.pathname}` },
    /** The open connections go silent for good, and new ones work. */
    failOver: silence,
    /** New connections are silent too, until `comeBack`. */
    goAway() {
      isSilent = true
      silence()
    },
    comeBack: () => (isSilent = false),
    countConnections: () => links.size,
  }
}
