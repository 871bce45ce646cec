import { randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { get } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { startServer } from '#scripts/server.ts'
import { COMMAND, crosshatch, newFolder } from './support.ts'

const server = await startServer(process.execPath, [COMMAND, '--data', join(tmpdir(), randomUUID())])
afterAll(() => server.stop())

const asset = (ending) => `assets/${readdirSync('dist/assets').find((file) => file.endsWith(ending))}`
const request = (path, headers = {}) => fetch(server.url + path, { headers, redirect: 'manual' })

test('it listens on loopback unless told otherwise', () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/)
})

test.each([
  ['', 'text/html; charset=utf-8', 'no-cache'],
  ['sw.js', 'text/javascript; charset=utf-8', 'no-cache'],
  ['manifest.webmanifest', 'application/manifest+json; charset=utf-8', 'no-cache'],
  ['icon-192.png', 'image/png', 'no-cache'],
  [asset('.css'), 'text/css; charset=utf-8', 'public, max-age=31536000, immutable'],
  [asset('.woff2'), 'font/woff2', 'public, max-age=31536000, immutable'],
])('/%s is %s, cached as %s', async (path, type, caching) => {
  expect(Object.fromEntries((await request(path)).headers)).toMatchObject({
    'content-type': type,
    'cache-control': caching,
    'x-content-type-options': 'nosniff',
    'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
  })
})

test.each([
  ['gzip, br', 'br'],
  ['gzip, br;q=0', 'gzip'],
  ['identity', null],
])('Accept-Encoding %s gets %s', async (accepted, encoding) => {
  const response = await request('sw.js', { 'Accept-Encoding': accepted })
  expect(response.headers.get('content-encoding')).toBe(encoding)
  expect(await response.text()).toBe(readFileSync('dist/sw.js', 'utf8'))
})

test('only GET and HEAD are served, and a missing asset is never cached', async () => {
  const posted = await fetch(server.url, {
    method: 'POST',
    body: '{',
    headers: { 'Content-Type': 'application/json' },
  })
  expect([posted.status, posted.headers.get('allow')]).toEqual([405, 'GET, HEAD'])
  expect((await fetch(server.url, { method: 'HEAD' })).status).toBe(200)
  expect((await request('assets/gone.js')).headers.get('cache-control')).toBe('no-store')
})

test('an unchanged file is not sent again', async () => {
  const etag = (await request('')).headers.get('etag')
  expect((await request('', { 'If-None-Match': etag })).status).toBe(304)
})

test('an unknown page leads home, and a missing script is missing', async () => {
  expect((await request('some/page', { Accept: 'text/html' })).headers.get('location')).toBe('/')
  expect((await request('assets/gone.js', { Accept: 'text/html' })).status).toBe(404)
  expect((await request('assets/', { 'Accept-Encoding': 'identity' })).status).toBe(404)
})

test.each(['/../package.json', '/%2e%2e/package.json', '/%', '/a%00'])('%s is refused', async (path) => {
  const response = await new Promise((resolve) => get(server.url, { path }, resolve))
  expect(response.resume().statusCode).toBe(400)
})

test('a taken port is explained', () => {
  const { port } = new URL(server.url)
  expect(crosshatch(['--port', port, '--data', newFolder()])).toMatchObject({
    status: 1,
    stderr: `crosshatch: port ${port} is already in use; choose another with --port\n`,
  })
})
