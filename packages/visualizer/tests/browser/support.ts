import { join } from 'node:path'

const CHECKOUT = join(import.meta.dirname, '../../../..')

const pageWith = (script, xstate) => `<!doctype html>
  <html lang="en">
  <title>An app</title>
  <meta name="viewport" content="width=device-width">
  <link rel="icon" href="data:,">
  <script type="importmap">
    { "imports": { "xstate": "/node_modules/${xstate}/dist/xstate.esm.js", "crosshatch-visualizer": "/packages/visualizer/dist/visualizer.js" } }
  </script>
  <script type="module">
    import * as xstate from 'xstate'
    import { createVisualizer } from 'crosshatch-visualizer'
    Object.assign(window, xstate, { createVisualizer })
    ${script}
  </script>
  <main><h1>An app</h1></main>`

/** Opens a page that runs a script, in which `createVisualizer` and XState's exports are globals. It returns the panel. */
export async function openPage(page, script, { xstate = 'xstate' } = {}) {
  await page.route(/^http/, (route) => {
    const { pathname } = new URL(route.request().url())
    const isPage = pathname === '/'
    return route.fulfill(
      isPage ? { contentType: 'text/html', body: pageWith(script, xstate) } : { path: CHECKOUT + pathname },
    )
  })
  await page.goto('http://localhost/')
  return page.getByRole('region', { name: 'Statechart' })
}
