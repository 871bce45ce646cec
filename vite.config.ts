import vue from '@vitejs/plugin-vue'
import { defineConfig, type UserConfig } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import pkg from './package.json' with { type: 'json' }
import { compress } from './scripts/build/compress.ts'
import { compileEagerly } from './scripts/build/eager.ts'
import { embeddedFont } from './scripts/build/font.ts'
import { licences } from './scripts/build/licences.ts'
import { compileMessages } from './scripts/build/messages.ts'
import { firstPage } from './scripts/build/page.ts'
import { devRooms } from './scripts/build/rooms.ts'
import { manifestScreenshots } from './scripts/build/screenshots.ts'
import { words } from './scripts/build/words.ts'
import { storedLayouts } from './scripts/chart/layouts.ts'
import { chartSources } from './scripts/sources/plugin.ts'

const { productName: name, version, description, author, license } = pkg
const define = { __ABOUT__: JSON.stringify({ name, version, description, author, license }) }

/** The first versions with light-dark(), :has(), CSS nesting, safe alignment and Intl.Segmenter. */
const BROWSERS = ['chrome123', 'firefox125', 'safari17.6']

/** Workbox builds the service worker from these, outside Vite. */
const notices = licences(['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies'])

const site: UserConfig = {
  base: './',
  define,
  build: {
    target: BROWSERS,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  worker: { format: 'es', plugins: notices.forWorkers },
  plugins: [
    vue({ features: { optionsAPI: false } }),
    embeddedFont(),
    firstPage({ description, define }),
    words(),
    compileMessages(),
    storedLayouts(),
    chartSources(),
    compileEagerly(),
    notices.plugin,
    devRooms(),
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name,
        short_name: name,
        description,
        start_url: './',
        scope: './',
        display: 'standalone',
        categories: ['games'],
        theme_color: '#4b36b8',
        background_color: '#4b36b8',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
        screenshots: manifestScreenshots,
        shortcuts: [
          { name: 'Ultimate', url: './#/?play=ultimate' },
          { name: 'Gomoku', url: './#/?play=gomoku' },
          { name: 'Daily puzzle', url: './#/?daily' },
          { name: 'Whack-a-Mole', url: './#/whack-a-mole' },
          { name: 'Rulebound', url: './#/rulebound' },
        ].map((shortcut) => ({
          ...shortcut,
          icons: [{ src: 'icon-192.png', sizes: '192x192', type: 'image/png' }],
        })),
      },
      workbox: {
        globPatterns: ['**/*'],
        // The plugin adds the manifest itself, and only a browser's install dialog wants the screenshots.
        globIgnores: ['manifest.webmanifest', 'screenshots/*'],
        // Without this a first visit is uncontrolled, and a lazy chunk fails offline although it is cached.
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Routes are hashes, so there is nothing to fall back from, and a fallback would swallow any API.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
    compress(),
  ],
}

const command: UserConfig = {
  define,
  publicDir: false,
  plugins: [compileMessages()],
  build: {
    ssr: true,
    outDir: 'dist-cli',
    target: 'node20',
    rolldownOptions: {
      input: {
        crosshatch: 'src/cli/main.ts',
        'classroom-jobs': 'src/server/classroom/jobs/worker.ts',
      },
      // Node compiles the engines' inner loops better when their tables and limits stay constants.
      output: { topLevelVar: false },
    },
  },
}

export default defineConfig(({ mode }) => (mode === 'cli' ? command : site))
