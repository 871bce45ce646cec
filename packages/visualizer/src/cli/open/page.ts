import { readFile } from 'node:fs/promises'
import type { Routes } from './server.ts'

/** What one kind of page runs, and the routes that it needs for that. */
export interface Site {
  script: string
  routes: Routes
}

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Statechart</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/page.css">
<script type="module" src="/main.js"></script>
<main></main>
</html>`

const STYLES = 'html { color-scheme: light dark } body { margin: 0 } main { height: 100dvh }'

/** A page whose `main` element fills the window. It runs `script`, which can import the panel from `/visualizer.js`. */
export const pageRoutes = (panelFile: string, script: string): Routes => ({
  '/': () => ({ type: 'text/html', body: PAGE }),
  '/page.css': () => ({ type: 'text/css', body: STYLES }),
  '/main.js': () => ({ type: 'text/javascript', body: script }),
  '/visualizer.js': async () => ({ type: 'text/javascript', body: await readFile(panelFile) }),
})
