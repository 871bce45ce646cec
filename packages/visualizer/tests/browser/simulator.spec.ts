import { test as base, expect } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expectAccessible } from '../../../../tests/browser/support/axe.ts'

const COMMAND = join(import.meta.dirname, '../../bin/statechart.js')

const ORDER = `import { createMachine } from 'xstate'
import { paying } from '../parts/paying'
export const order = createMachine({
  id: 'order',
  initial: 'cart',
  states: {
    cart: { on: { PAY: { guard: 'hasItems', target: 'paying' } } },
    paying,
    paid: { id: 'paid', after: { 1: 'cart' } },
    // statechart-ignore unreachable-state
    spare: {},
  },
})`

const paying = (failed, more = '') => `export const paying = {
  initial: 'charging',
  states: {
    charging: { invoke: { src: 'charge', onDone: '#paid', onError: '${failed}' } },
    ${failed}: { on: { RETRY: 'charging', ${more} } },
  },
}`

/** A project with nothing installed, which the command serves. `save` renames over a file, as many editors do. */
const test = base.extend({
  project: async ({ page }, use) => {
    const root = mkdtempSync(join(tmpdir(), 'statechart-'))
    function save(name, text) {
      const file = join(root, name)
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(`${file}~`, text)
      renameSync(`${file}~`, file)
    }
    save('src/order.ts', ORDER)
    save('parts/paying.ts', paying('declined'))
    const server = spawn(process.execPath, [COMMAND, 'open', 'src'], { cwd: root })
    const errors = []
    page.on('pageerror', (error) => errors.push(error))
    try {
      await page.goto(/http:\S+/.exec(String(await once(server.stdout, 'data')))[0])
      const panel = page.getByRole('region', { name: 'Statechart' })
      await use({
        save,
        panel,
        press: (name) => panel.getByRole('button', { name, exact: true }).click(),
        expectIn: (path) =>
          expect(panel.locator(`[data-state-id="${path}"]`)).toHaveAttribute('aria-current', 'true'),
      })
      expect(errors).toEqual([])
    } finally {
      server.kill()
      rmSync(root, { recursive: true })
    }
  },
})

test('a machine is walked through with no app running', async ({ page, project }) => {
  const { panel, press, expectIn } = project
  await panel.getByRole('checkbox', { name: 'hasItems' }).uncheck()
  await press('PAY')
  await expect(panel).toContainText('The guard hasItems is false.')
  await panel.getByRole('checkbox', { name: 'hasItems' }).check()
  await press('PAY')
  await press('Reject charge')
  await expectIn('paying.declined')
  await expectAccessible(page)
  await press('Step back')
  await expectIn('paying.charging')
  await press('Resolve charge')
  await expectIn('paid')
  await press('Skip timer: after 0.001 s')
  await expectIn('cart')

  await panel.getByRole('slider', { name: 'History' }).fill('2')
  await press('Continue from here')
  await press('Reject charge')
  await expectIn('paying.declined')
  await press('Start again')
  await expectIn('cart')

  await panel.locator('[data-state-id="paying.declined"]').click()
  await expect(panel).toContainText('parts/paying.ts:5')
  await expect(panel.locator('[data-finding]')).toHaveCount(0)
})

test('saving a file redraws the chart, and keeps the view and the state', async ({ page, project }) => {
  const { save, panel, press, expectIn } = project
  const camera = panel.locator('[data-part="chart"] svg > g')
  await press('PAY')
  await press('Reject charge')
  await expectIn('paying.declined')
  await press('Zoom in')
  await panel.getByRole('group', { name: /diagram/i }).press('ArrowDown')
  const view = await camera.getAttribute('style')

  save('parts/paying.ts', paying('declined', `GIVE_UP: '#paid'`))
  await expect(panel.locator('[data-from="paying.declined"][data-to="paid"]')).toBeAttached()
  await expect(page.getByRole('status')).toContainText('still in declined')
  await expect(camera).toHaveAttribute('style', view)

  save('src/order.ts', ORDER.slice(0, -20))
  await expect(panel.getByRole('alert')).toContainText(/last good chart.*src\/order\.ts/)
  await expectIn('paying.declined')
  save('src/order.ts', ORDER)
  await expect(panel.getByRole('alert')).toHaveCount(0)
  save('parts/paying.ts', 'export const paying = {')
  await expect(panel.getByRole('alert')).toContainText(/last good chart.*parts\/paying.*Unexpected token/)
  await expectIn('paying.declined')

  save('parts/paying.ts', paying('refused'))
  await expect(page.getByRole('status')).toContainText('now in charging')
  await expectIn('paying.charging')

  save('parts/paying.ts', paying('refused', `OOPS: 'chargin'`))
  await press('Findings: 1')
  await expect(panel).toContainText('the target "chargin" does not exist')

  save(
    'src/new/lamp.ts',
    `import { createMachine } from 'xstate'\ncreateMachine({ id: 'lamp', initial: 'off', states: { off: {} } })`,
  )
  const chooser = page.getByRole('combobox', { name: 'Machine' })
  await chooser.selectOption({ label: 'lamp – src/new/lamp.ts:2' })
  await expectIn('off')
  await chooser.selectOption({ label: 'order – src/order.ts:3' })
  await expectIn('paying.charging')
  await chooser.selectOption({ label: 'lamp – src/new/lamp.ts:2' })
  await expectIn('off')
  await page.reload()
  await expectIn('off')
})

test('a save keeps the view of a state in focus, and its news goes with the next move', async ({
  page,
  project,
}) => {
  const { save, panel, press } = project
  const camera = panel.locator('[data-part="chart"] svg > g')
  await panel.getByRole('searchbox', { name: 'Search' }).fill('charging')
  await panel.locator('[data-part="focus"]').click()
  await expect(panel.locator('[data-state-id="spare"]')).toHaveCount(0)
  await expect(panel.locator('[data-state-id="paid"]')).toBeAttached()
  await press('Zoom out')
  const view = await camera.getAttribute('style')

  save('parts/paying.ts', paying('declined', `AGAIN: 'charging'`))
  await expect(panel.locator('[data-from="paying.declined"]').first()).toContainText('AGAIN')
  await expect(camera).toHaveAttribute('style', view)
  await expect(page.getByRole('status')).toContainText('still in cart')
  await press('PAY')
  await expect(page.getByRole('status')).toHaveText('Saving a file redraws its charts.')
})

test('a folded state opens when the machine enters it', async ({ project }) => {
  const { panel, press, expectIn } = project
  await panel.getByRole('button', { name: /fold paying/i }).click()
  await expect(panel.locator('[data-state-id="paying.charging"]')).toHaveCount(0)
  await press('PAY')
  await expectIn('paying.charging')
})

test('a machine with no states opens with its details', async ({ page, project }) => {
  const { save, panel } = project
  save(
    'src/counter.ts',
    `import { createMachine } from 'xstate'\ncreateMachine({ id: 'counter', on: { ADD: { actions: 'addOne' } } })`,
  )
  await page.getByRole('combobox', { name: 'Machine' }).selectOption({ label: 'counter – src/counter.ts:2' })
  await expect(panel.locator('[data-part="chart"]')).toContainText(/ADD.*addOne/)
})
