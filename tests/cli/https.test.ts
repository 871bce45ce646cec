import { readdirSync } from 'node:fs'
import { Server as TlsServer } from 'node:tls'
import { expect, onTestFinished, test, vi } from 'vitest'
import { readCertificate } from '#cli/certificate.ts'
import { explainAddresses } from '#cli/classroom/addresses.ts'
import { UsageError } from '#cli/errors.ts'
import { listNetworkUrls } from '#cli/hosting.ts'
import { addTeacher, TEACHER } from '#scripts/client.ts'
import { playOn, seatPlayers } from '#scripts/player.ts'
import { startServer } from '#scripts/server.ts'
import { makeCertificate, requestJson } from './https.ts'
import { COMMAND, crosshatch, newFolder } from './support.ts'

vi.stubEnv('DATABASE_URL', '')

const { cert, key, ca } = makeCertificate()

async function start(command, folder) {
  const server = await startServer(process.execPath, [
    COMMAND,
    command,
    '--data',
    folder,
    '--cert',
    cert,
    '--key',
    key,
  ])
  onTestFinished(() => server.stop())
  expect(server.url).toMatch(/^https:\/\/127\.0\.0\.1:/)
  return server.url
}

test('serve plays a live move over https', async () => {
  const url = await start('serve', newFolder())
  const table = await seatPlayers({ X: url, O: url }, { socketOptions: { ca } })
  await playOn(table)
  expect(table.O.view.room.moves).toHaveLength(1)
})

test('classroom lets a teacher in over https, who is not local', async () => {
  const folder = newFolder()
  addTeacher(folder)
  const url = await start('classroom', folder)
  // The header only has to be there to rule out a local visitor.
  const headers = { via: '1.1 school' }
  const { status, cookie } = await requestJson(`${url}api/session`, { ca, headers, body: TEACHER })
  expect([status, cookie]).toEqual([200, expect.stringContaining('; Secure')])
  const addresses = await requestJson(`${url}api/addresses`, { ca, headers: { ...headers, cookie } })
  expect(addresses.body).toEqual([`${url}#/choices`])
})

test.each([
  [{ cert }, '--cert and --key must be given together'],
  [{ key }, '--cert and --key must be given together'],
  [{ cert: 'missing.pem', key }, 'cannot read missing.pem: there is no such file'],
  [{ cert: key, key: cert }, `--cert: ${key} is not a certificate in PEM format`],
  [{ cert, key: cert }, `--key: ${cert} is not a private key in PEM format with no passphrase`],
  [{ cert, key: makeCertificate().key }, `is not the key of the certificate ${cert}`],
])('bad files are named (%#)', async (files, message) => {
  await expect(readCertificate(files)).rejects.toThrow(UsageError)
  await expect(readCertificate(files)).rejects.toThrow(message)
})

test('a bad file gets one line, before any database is made', () => {
  const folder = newFolder()
  expect(crosshatch(['classroom', '--data', folder, '--cert', key, '--key', key])).toMatchObject({
    status: 2,
    stderr: `crosshatch: --cert: ${key} is not a certificate in PEM format\n`,
  })
  expect(readdirSync(folder)).toEqual([])
})

test('a server that is open to the network says where teachers go, and invites by its own scheme', () => {
  // Nothing listens: these only stand for servers that do.
  const appAt = (address, server = {}) => ({
    server: Object.assign(server, { address: () => ({ address, port: 4180 }) }),
  })
  expect(explainAddresses(appAt('0.0.0.0'), '0.0.0.0')).toContain(
    'Teachers log in on this computer, at http://127.0.0.1:4180/#/choices',
  )
  expect(explainAddresses(appAt('192.0.2.1'), 'school.example').join()).toContain('Teachers cannot log in')
  const secure = appAt('192.0.2.1', new TlsServer())
  expect(explainAddresses(secure, 'school.example')[0]).toContain(
    'teachers go to https://school.example:4180/',
  )
  expect(listNetworkUrls(secure, 'school.example')).toEqual(['https://school.example:4180/'])
})
