// Drives WebKitGTK's own small browser through WebDriver, on a display that nobody sees.
import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findOnPath, installWithApt } from '../chromium.ts'
import type { Browser } from './browser.ts'
import { waitUntil } from './wait.ts'

/** Each program that is needed, and the Debian package that has it. */
const PROGRAMS = { WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb' }

const GTK_FILES = {
  // WebKit reports this as a wish for reduced motion.
  'settings.ini': '[Settings]\ngtk-enable-animations=false\n',
  // The hidden tool bar's buttons would otherwise keep the window wider than a small phone.
  'gtk.css': '* { min-width: 0; padding: 0; margin: 0; border-width: 0 }',
}

/** The driver turns any release into a left click, so the right button stays down until the page is left. */
const CLICKS = {
  left: [
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ],
  right: [{ type: 'pointerDown', button: 2 }],
}

function findMiniBrowser(): string {
  for (const [program, name] of Object.entries(PROGRAMS))
    if (!findOnPath([program]) && !installWithApt(name))
      throw new Error(`${program} was not found. On Debian and Ubuntu it is in the package ${name}.`)
  const found =
    process.env.MINIBROWSER_PATH ??
    readdirSync('/usr/lib')
      .map((folder) => join('/usr/lib', folder, 'webkit2gtk-4.1/MiniBrowser'))
      .find(existsSync)
  if (!found) throw new Error('WebKitGTK’s MiniBrowser was not found. Set MINIBROWSER_PATH.')
  return found
}

async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, 'exit')
}

interface Driver {
  call<T>(method: string, path: string, body?: object): Promise<T>
  stop(): Promise<void>
}

/** Starts a display and WebKit's driver, which keep all their files in a temporary folder. */
async function startDriver(): Promise<Driver> {
  const home = mkdtempSync(join(tmpdir(), 'crosshatch-webkit-'))
  mkdirSync(join(home, 'gtk-3.0'))
  for (const [name, text] of Object.entries(GTK_FILES)) writeFileSync(join(home, 'gtk-3.0', name), text)

  // The display's own pointer rests in its middle, which must be outside the largest window.
  const display = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '2900x1820x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const [displayNumber] = (await once(display.stdout, 'data')) as [Buffer]
  const port = await findFreePort()
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    stdio: 'ignore',
    env: {
      ...process.env,
      DISPLAY: `:${String(displayNumber).trim()}`,
      GDK_BACKEND: 'x11',
      XDG_CONFIG_HOME: home,
      XDG_CACHE_HOME: home,
      XDG_DATA_HOME: home,
    },
  })

  return {
    async call<T>(method: string, path: string, body?: object) {
      const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) })
      const { value } = (await response.json()) as { value: T }
      if (!response.ok) throw new Error(`WebKit refused ${method} ${path}: ${JSON.stringify(value)}`)
      return value
    },
    async stop() {
      await stop(driver)
      await stop(display)
      rmSync(home, { recursive: true, force: true, maxRetries: 5 })
    },
  }
}

async function openSession(driver: Driver, binary: string): Promise<string> {
  await waitUntil('WebKit’s driver', () => driver.call('GET', 'status').catch(() => false))
  const browserOptions = { binary, args: ['--automation', '--full-screen'] }
  const { sessionId } = await driver.call<{ sessionId: string }>('POST', 'session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': browserOptions } },
  })
  return `session/${sessionId}`
}

export async function startWebKit(): Promise<Browser> {
  const binary = findMiniBrowser()
  const driver = await startDriver()
  const session = await openSession(driver, binary).catch(async (error: unknown) => {
    await driver.stop()
    throw error
  })
  const post = (path: string, body: object): Promise<unknown> =>
    driver.call('POST', `${session}/${path}`, body)
  const perform = (type: string, ...actions: object[]): Promise<unknown> =>
    post('actions', { actions: [{ type, id: type, actions }] })

  return {
    async goto(url) {
      await driver.call('DELETE', `${session}/actions`)
      await perform('pointer', { type: 'pointerMove', x: 0, y: 0 })
      await post('url', { url })
    },
    evaluate: (expression) => post('execute/sync', { script: `return ${expression}`, args: [] }),
    resize: (size) => post('window/rect', size),
    clickAt: ({ x, y }, button) =>
      perform('pointer', { type: 'pointerMove', x: Math.round(x), y: Math.round(y) }, ...CLICKS[button]),
    press: (value) => perform('key', { type: 'keyDown', value }, { type: 'keyUp', value }),
    screenshot: async () => Buffer.from(await driver.call<string>('GET', `${session}/screenshot`), 'base64'),
    close: () => driver.call('DELETE', session).finally(() => driver.stop()),
  }
}
