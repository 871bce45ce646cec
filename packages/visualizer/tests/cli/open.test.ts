import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { get } from 'node:http'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { COMMAND, statechart } from './support.ts'

const FILE = join(import.meta.dirname, '../saved/version-1.json')

test('the recording is served to this computer’s own names alone', async () => {
  const server = spawn(process.execPath, [COMMAND, 'open', FILE])
  onTestFinished(() => void server.kill())
  const address = new URL(/http:\S+/.exec(String(await once(server.stdout, 'data')))[0])
  expect(address.hostname).toBe('127.0.0.1')
  expect(await (await fetch(`${address}recording.json`)).text()).toBe(readFileSync(FILE, 'utf8'))
  expect((await fetch(`${address}package.json`)).status).toBe(404)
  const [reply] = await once(
    get(`${address}recording.json`, { headers: { host: 'localhost.example' } }),
    'response',
  )
  expect(reply.resume().statusCode).toBe(403)
  expect(statechart(['open', FILE, '--port', address.port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('it is in use'),
  })
})

test.each([
  [[], 'missing required argument'],
  [['nowhere.json'], 'there is no such file'],
  [[join(import.meta.dirname, '../../package.json')], 'not a statechart recording'],
  [[FILE, '--port', '8o'], '--port must be a whole number'],
  [[FILE, '--port', '65536'], '--port must be a whole number'],
])('bad arguments get one line and status 2 (%#)', (given, cause) => {
  const { status, stdout, stderr } = statechart(['open', ...given])
  expect([status, stdout]).toEqual([2, ''])
  expect(stderr).toMatch(new RegExp(`^statechart: .*${cause}.*\n$`))
})
