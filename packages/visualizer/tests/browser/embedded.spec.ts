import { expect, test } from '@playwright/test'

/** A page with no bundler, whose styles and shortcuts would break a panel that let them in. */
const PAGE = `<!doctype html>
  <link rel="icon" href="data:,">
  <style>
    * { color: red !important; font: italic 40px serif !important; letter-spacing: 9px !important }
    div, svg, section { display: none !important }
    body { margin: 0; transform: scale(1) }
  </style>
  <script type="importmap">
    { "imports": { "xstate": "/node_modules/xstate/dist/xstate.esm.js", "crosshatch-visualizer": "/packages/visualizer/dist/visualizer.js" } }
  </script>
  <script type="module">
    import { createVisualizer } from 'crosshatch-visualizer'
    import { createActor, createMachine } from 'xstate'
    window.visualizer = createVisualizer({ open: false })
    document.body.innerHTML = '<p>The page</p>'
    const start = (id, states) =>
      createActor(createMachine({ id, initial: Object.keys(states)[0], states }), { inspect: visualizer.inspect }).start()
    start('lamp', { dark: {} })
    start('door', { shut: { on: { PUSH: 'ajar' } }, ajar: { on: { PULL: 'shut' } } }).send({ type: 'PUSH' })
    addEventListener('keydown', () => (document.title = 'A shortcut ran'))
  </script>`

test('the packaged panel is live in a page of its own, and keeps to itself', async ({ page, context }) => {
  const errors = []
  const requests = []
  page.on('pageerror', (error) => errors.push(error))
  await context.route(/^http/, (route) => {
    const { pathname } = new URL(route.request().url())
    requests.push(pathname)
    return route.fulfill(
      pathname === '/' ? { contentType: 'text/html', body: PAGE } : { path: `.${pathname}` },
    )
  })
  await page.goto('http://localhost/')
  const loaded = [...requests]
  const panel = page.getByRole('region', { name: 'Statechart' })
  const opener = page.getByRole('button', { name: 'Statechart', exact: true })
  const active = panel.locator('[data-state-id][aria-current="true"]')
  const pageWidth = async () => (await page.getByText('The page', { exact: true }).boundingBox()).width

  await expect(opener).toBeVisible()
  expect(page.workers()).toEqual([])
  await opener.click()
  await expect(active).toHaveAttribute('data-state-id', 'ajar')
  expect(page.workers()).toHaveLength(1)
  await expect(panel).toHaveCSS('letter-spacing', 'normal')
  await expect(panel).toHaveCSS('font-style', 'normal')
  const box = await panel.boundingBox()
  expect([box.height, box.x]).toEqual([900, await pageWidth()])

  await panel.getByLabel('Event as JSON').pressSequentially('{"type":"PULL"}')
  await panel.getByRole('button', { name: 'Send', exact: true }).click()
  await expect(active).toHaveAttribute('data-state-id', 'shut')
  await expect(page).toHaveTitle('')
  await panel.getByRole('group', { name: 'Actors' }).getByText('lamp').click()
  await expect(active).toHaveAttribute('data-state-id', 'dark')

  await panel.getByRole('button', { name: 'Fill the window' }).click()
  await expect(panel).toHaveCSS('width', '1440px')
  await panel.getByRole('button', { name: 'Close the panel' }).click()
  await expect(opener).toBeFocused()
  await opener.click()
  await page.evaluate('visualizer.destroy()')
  await expect(page.locator('crosshatch-visualizer')).toHaveCount(0)
  expect(await pageWidth()).toBe(1440)
  await expect.poll(() => page.workers()).toEqual([])
  expect({ errors, requests }).toEqual({ errors: [], requests: loaded })
})
