import vue from '@vitejs/plugin-vue'
import { runnerImport, type Plugin, type Rolldown, type UserConfig } from 'vite'
import { createSSRApp, type Component } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { contentSecurityPolicy } from '../../src/server/policy.ts'
import { compileMessages } from './messages.ts'

const SPLASH = './src/games/tic-tac-toe/SplashPicture.vue'

interface Options {
  description: string
  define: UserConfig['define']
}

/** The splash's styles come with the rest of the first style sheet, so rendering it needs none. */
const withoutStyles: Plugin = {
  name: 'crosshatch:without-styles',
  enforce: 'pre',
  resolveId: { filter: { id: /[?&]type=style/ }, handler: () => '\0no-styles' },
  load: { filter: { id: /no-styles$/ }, handler: () => '' },
}

async function renderSplash(define: Options['define']): Promise<string> {
  const plugins = [
    withoutStyles,
    vue(),
    ...compileMessages().map((plugin) => ({ ...plugin, apply: undefined })),
  ]
  const { module } = await runnerImport<{ default: Component }>(SPLASH, { define, plugins })
  return renderToString(createSSRApp(module.default))
}

/** Moves the first style sheet into the page, which then needs no second request before it can be painted. */
function inlineStyles(html: string, bundle: Rolldown.OutputBundle): string {
  return html.replace(/<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/g, (_link, file: string) => {
    const sheet = bundle[file]
    if (sheet?.type !== 'asset') throw new Error(`index.html names ${file}, which was not built.`)
    Reflect.deleteProperty(bundle, file)
    // A lazy chunk would otherwise ask for the file.
    for (const output of Object.values(bundle)) output.viteMetadata?.importedCss.delete(file)
    return `<style>${Buffer.from(sheet.source).toString()}</style>`
  })
}

/** Attributes that give the address of each language's chunk, by the first two letters of its tag. */
function listLanguageFiles(bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle).flatMap((output) => {
    const source = output.type === 'chunk' ? output.facadeModuleId : null
    const language = /locales\/languages\/(\w\w)[\w-]*\.json$/.exec(source ?? '')?.[1]
    return language ? [`data-language-${language}="./${output.fileName}"`] : []
  })
}

/**
 * Makes index.html paint the splash by itself, under a policy that allows its own inline code and no other.
 * Only in a build: the development server injects styles that the policy forbids.
 */
export const firstPage = ({ description, define }: Options): Plugin => ({
  name: 'crosshatch:page',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    async handler(source, { bundle = {} }) {
      const splash = await renderSplash(define)
      const html = inlineStyles(source, bundle)
        .replace('<!-- splash -->', () => splash)
        .replace('id="first-screen"', (id) => [id, ...listLanguageFiles(bundle)].join(' '))
      return {
        html,
        tags: [{ tag: 'meta', attrs: { name: 'description', content: description }, injectTo: 'head' }],
      }
    },
  },
  // The policy holds hashes of the page's inline code, so it is written when nothing will change that any more.
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const page = bundle['index.html']
      if (page?.type !== 'asset') throw new Error('index.html was not built.')
      const html = Buffer.from(page.source).toString()
      const policy = `<meta http-equiv="Content-Security-Policy" content="${contentSecurityPolicy(html)}" />`
      page.source = html.replace('<!-- policy -->', policy)
    },
  },
})
