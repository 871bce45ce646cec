import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { describe, expect, inject, test } from 'vitest'
import { addTeacher, enrol, logIn, TEACHER } from '#scripts/client.ts'
import { playOn, seatPlayers } from '#scripts/player.ts'
import { makeCertificate, requestJson } from '../cli/https.ts'
import { newFolder } from '../cli/support.ts'
import { adapt, quoteDocs, runClassroom, startProgram } from './support.ts'

const NGINX = inject('nginx')
const BLOCK = /```nginx\n(.*?)```/s
/** nginx cannot choose its own port. No other test uses this loopback address, so a port that is free there stays free. */
const HOST = '127.0.0.2'

async function findFreeAddresses(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, HOST))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const addresses = servers.map((server) => `${HOST}:${server.address().port}`)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return addresses
}

/** Starts a classroom, and an nginx with the server blocks that `configure` writes for it. */
async function startBehindNginx(configure) {
  const folder = newFolder()
  addTeacher(folder)
  const { url } = await runClassroom({ folder })
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  )
  const config = join(folder, 'nginx.conf')
  writeFileSync(
    config,
    `daemon off; pid nginx.pid; error_log stderr notice; events {}
    http { access_log off; ${temporary.join(' ')} ${configure(new URL(url).host)} }`,
  )
  await startProgram(NGINX, ['-p', folder, '-c', config, '-e', 'stderr'], 'start worker process')
  return url
}

async function expectTeacherRefused(site, headers) {
  expect((await requestJson(`${site}api/session`, { headers })).body.refusesTeachers).toBe(true)
  expect(await requestJson(`${site}api/session`, { headers, body: TEACHER })).toMatchObject({
    status: 403,
    body: { code: 'teacherNeedsHttps' },
  })
}

async function expectLiveMove(site, ca) {
  const table = await seatPlayers(
    { X: site, O: site },
    { socketOptions: { ca, origin: new URL(site).origin } },
  )
  await playOn(table)
  expect(table.O.view.room.moves).toHaveLength(1)
}

const CLAIMS = { host: 'localhost', 'x-forwarded-proto': 'https' }

describe.skipIf(!NGINX)('nginx', () => {
  test('the classroom’s block lets a teacher in over https only, a pupil over http too, and passes a live move', async () => {
    const { cert, key, ca } = makeCertificate()
    const [secure, plain] = await findFreeAddresses(2)
    const direct = await startBehindNginx((classroom) =>
      adapt(quoteDocs('classroom-server.md', BLOCK), {
        'listen 443 ssl;': `listen ${secure} ssl; listen ${plain};`,
        '/etc/ssl/choices.pem': cert,
        '/etc/ssl/choices.key': key,
        '127.0.0.1:4180': classroom,
      }),
    )

    const origin = `https://${secure}`
    const { status, cookie } = await requestJson(`${origin}/api/session`, {
      ca,
      headers: { origin },
      body: TEACHER,
    })
    expect([status, cookie]).toEqual([200, expect.stringContaining('; Secure')])
    expect((await requestJson(`${origin}/api/users`, { ca, headers: { cookie } })).status).toBe(200)

    for (const headers of [{}, CLAIMS]) await expectTeacherRefused(`http://${plain}/`, headers)
    const [card] = await enrol(await logIn(() => direct, TEACHER), 1)
    expect((await requestJson(`http://${plain}/api/session`, { body: card })).status).toBe(200)

    await expectLiveMove(`${origin}/`, ca)
  })

  test('the block for a sub-path passes a live move, and neither it nor a bare proxy_pass lets a teacher in', async () => {
    const [address] = await findFreeAddresses(1)
    await startBehindNginx(
      (classroom) => `server {
        listen ${address};
        ${adapt(quoteDocs('hosting.md', BLOCK), { '127.0.0.1:4173': classroom })}
        location / { proxy_pass http://${classroom}; }
      }`,
    )
    const subPath = `http://${address}/games/crosshatch/`
    await expectLiveMove(subPath)
    for (const site of [subPath, `http://${address}/`])
      for (const headers of [{}, CLAIMS]) await expectTeacherRefused(site, headers)
  })
})
