import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { COMMAND, newProject, statechart } from './support.ts'

const X = `import { createActor, createMachine } from 'xstate';`

test('the code that a chart needs cannot write, start a process or use the network', async () => {
  let connections = 0
  const server = createServer((_, response) => response.end('a')).on('connection', () => connections++)
  onTestFinished(() => void server.close())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()
  const attempts = {
    write: `fs.writeFileSync('written', '')`,
    spawn: `require('node:child_process').execFileSync(process.execPath, ['-e', 'fs.writeFileSync("spawned", "")'])`,
    connect: `require('node:net').connect(${port}, '127.0.0.1')`,
    listen: `require('node:net').createServer().listen(0, '127.0.0.1')`,
    datagram: `require('node:dgram').createSocket('udp4').bind(0, '127.0.0.1')`,
    fetch: `await require('client').get('http://127.0.0.1:${port}')`,
  }
  const files = Object.entries(attempts).map(([name, code]) => [
    `${name}.js`,
    `${X} import fs from 'node:fs'; const result = ${code}; createMachine({ on: { [result]: {} } })`,
  ])
  const cwd = newProject({
    ...Object.fromEntries(files),
    'node_modules/client/index.js': 'exports.get = (url) => fetch(url)',
  })
  const before = readdirSync(cwd)
  const { stderr } = await promisify(execFile)(process.execPath, [COMMAND, 'list', '.'], { cwd })
  for (const name of Object.keys(attempts))
    expect(stderr).toMatch(new RegExp(`${name}.js:1: .*(restricted|not allowed|fetch failed|did not come)`))
  expect([connections, readdirSync(cwd)]).toEqual([0, before])
})

test('what a chart does not need is not run, and no actor starts', () => {
  // Any of these would end the process that reads the machine.
  const stop = 'process.reallyExit(9)'
  const cwd = newProject({
    'm.ts': `${X} import './effect'; import { unused } from 'package'; import { FIRST } from './names'
      export const server = ${stop}
      function main() { ${stop}; return createMachine({ id: 'door', initial: FIRST, entry: () => unused(), states: { a: {} } }) }
      export const actor = createActor(createMachine({ id: 'lamp', entry: () => ${stop} })).start()
      main()`,
    'effect.ts': stop,
    'names.ts': `export const FIRST = 'a'; ${stop}`,
    'node_modules/package/index.js': stop,
  })
  expect(statechart(['list', '.'], { cwd })).toMatchObject({
    stdout: 'm.ts:3 door 1 states\nm.ts:4 lamp 0 states\n',
    stderr: '',
  })
  expect(statechart(['draw', 'm.ts', '--format', 'json'], { cwd })).toMatchObject({
    stdout: expect.stringContaining('lamp'),
    stderr: '',
  })
})
