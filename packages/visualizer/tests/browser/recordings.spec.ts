import { expect, test } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from '../../../../tests/browser/support/axe.ts'
import { openPage } from './support.ts'

const FIXTURE = join(import.meta.dirname, '../saved/version-1.json')

const APP = `
  window.runs = 0
  class Purse { get coins() { return ++window.runs * 10 } }
  const frame = document.body.appendChild(Object.assign(document.createElement('iframe'), { hidden: true }))
  const machine = createMachine({
    id: 'door',
    context: {
      user: { name: 'Ann', visits: 0, password: 'hunter22' },
      purse: new Purse(),
      heading: document.querySelector('h1'),
      click: new MouseEvent('click', { clientX: 7 }),
      foreign: new frame.contentWindow.Map([['a', new frame.contentWindow.URL('https://example.com/')]]),
    },
    initial: 'shut',
    states: { shut: { on: { PUSH: 'ajar' } }, ajar: {} },
    on: { VISIT: { actions: assign({ user: ({ context: { user } }) => ({ ...user, visits: user.visits + 1 }) }) } },
  })
  window.visualizer = createVisualizer()
  window.actor = createActor(machine, { inspect: visualizer.inspect }).start()`

test('values are shown as they are, stay open, and run a getter or show a secret only when asked', async ({
  page,
}) => {
  const panel = await openPage(page, APP)
  for (const text of ['heading: <h1>', 'click: MouseEvent click', 'Map(1) {a: URL https://example.com/}'])
    await expect(panel).toContainText(text)
  await panel.getByRole('button', { name: /^user:/ }).click()
  await page.evaluate(`actor.send({ type: 'VISIT' })`)
  await expect(panel.getByText('visits: 1', { exact: true })).toBeVisible()
  await expect(panel).not.toContainText('hunter22')
  await panel.getByRole('button', { name: 'Hidden. Show password' }).click()
  await expect(panel).toContainText('hunter22')

  await panel.getByRole('button', { name: /^purse:/ }).click()
  await page.evaluate('visualizer.getRecording()')
  expect(await page.evaluate('runs')).toBe(0)
  await panel.getByRole('button', { name: 'Run the getter coins' }).click()
  await expect(panel).toContainText('coins: 10')
})

test('a recording is saved without its secrets, opened with its History, and left again', async ({
  page,
}) => {
  const panel = await openPage(page, APP)
  await page.evaluate(`actor.send({ type: 'PUSH' })`)
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    panel.getByRole('button', { name: 'Save recording' }).click(),
  ])
  const saved = await download.path()
  expect(readFileSync(saved, 'utf8')).not.toContain('hunter22')

  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    panel.getByRole('button', { name: 'Open recording' }).click(),
  ])
  await chooser.setFiles(saved)
  await expect(page.getByText('It is not live.')).toBeVisible()
  await expect(panel).toContainText('heading: <h1>')
  await expect(panel.locator('[data-state-id="ajar"]')).toHaveAttribute('aria-current', 'true')
  await panel.getByRole('slider', { name: 'History' }).press('Home')
  await expect(panel.locator('[data-state-id="shut"]')).toHaveAttribute('aria-current', 'true')
  await expectAccessible(page, 'a recording')

  await page.getByRole('button', { name: 'Back to live actors' }).click()
  await expect(page.getByText('It is not live.')).toBeHidden()
  await expect(panel.locator('[data-state-id="ajar"]')).toHaveAttribute('aria-current', 'true')
})

test('a dropped file is opened, or refused with the cause', async ({ page }) => {
  const panel = await openPage(page, APP)
  const drop = (text) =>
    panel.evaluate((element, text) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([text], 'a.json'))
      element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }))
    }, text)
  await drop('{}')
  await expect(page.getByRole('alert')).toHaveText(
    'Cannot open a.json: it is JSON, but not a statechart recording.',
  )
  await drop(readFileSync(FIXTURE, 'utf8'))
  await expect(page.getByRole('alert')).toContainText('TypeError: The till broke')
})

test('statechart open shows a recording that fills the window', async ({ page }) => {
  const server = spawn(process.execPath, [
    join(import.meta.dirname, '../../bin/statechart.js'),
    'open',
    FIXTURE,
  ])
  try {
    await page.goto(/http:\S+/.exec(String(await once(server.stdout, 'data')))[0])
    await expect(page.getByText('This is the recording version-1.json')).toBeVisible()
    await expect(page.locator('[data-state-id="paying"]')).toHaveAttribute('aria-current', 'true')
    const { y, width, height } = await page.getByRole('region', { name: 'Statechart' }).boundingBox()
    expect({ width, height: Math.round(y + height) }).toEqual(page.viewportSize())
  } finally {
    server.kill()
  }
})
