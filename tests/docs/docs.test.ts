import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

/*
 * An excerpt is a code block whose first line names a file: `// path`, `<!-- path -->` or, in a diff, `--- path`.
 * `// …` stands for lines that are left out. So do the lines that a diff adds, which lets a reader do the tour's
 * exercise without breaking this test.
 */
const FILE_NAME = /^(?:\/\/|<!--|---) (\S+\.\w+)(?: -->)?$/
const GAP = /^(?: *\/\/ …|\+.*)$/m
const CODE_BLOCK = /^```(\w*)\n(.*)\n([^]*?)^```$/gm

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'packages/visualizer/README.md',
  ...['docs', 'packages/visualizer/docs'].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.md'))
      .map((name) => `${folder}/${name}`),
  ),
]

const read = (path) => readFileSync(path, 'utf8')

const unindent = (text) => text.trim().replaceAll(/\s*\n\s*/g, '\n')

const blocks = PAGES.flatMap((page) =>
  Array.from(read(page).matchAll(CODE_BLOCK), ([, language, firstLine, code]) => ({
    page,
    language,
    file: FILE_NAME.exec(firstLine)?.[1],
    code,
  })),
)
const excerpts = blocks.filter(({ file }) => file)

/** The first part of an excerpt that the source lacks, or has only before the part above it. */
function findStalePart(excerpt, source) {
  let rest = unindent(source)
  for (const part of excerpt.split(GAP).map(unindent)) {
    if (!rest.includes(part)) return part
    rest = rest.slice(rest.indexOf(part) + part.length)
  }
  return undefined
}

test('an excerpt may differ from its file in indentation and gaps, but in nothing else', () => {
  const source = 'if (a) {\n    b()\n    c()\n}'
  expect(findStalePart('if (a) {\nb()\n// …\n+ d()\n}', source)).toBeUndefined()
  expect(findStalePart('if (a) {\nc()', source)).toBe('if (a) {\nc()')
  expect(findStalePart('c()\n// …\nb()', source)).toBe('b()')
})

test('the README and the tour have excerpts, and all their source code names its file', () => {
  for (const name of ['README.md', 'docs/tour.md']) {
    const code = blocks.filter(({ page, language }) => page === name && /^(ts|vue|diff)$/.test(language))
    expect(code).not.toEqual([])
    expect(code.filter(({ file }) => !file)).toEqual([])
  }
})

test.each(excerpts)('$page quotes $file as it is', ({ file, code }) => {
  expect(findStalePart(code, read(file))).toBeUndefined()
})

const prose = (page) => read(page).replaceAll(CODE_BLOCK, '')

/** The anchors that GitHub gives to a page's headings. */
const listAnchors = (page) =>
  Array.from(prose(page).matchAll(/^#+ (.+)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  )

function resolves({ page, link }) {
  const [path, anchor] = link.split('#')
  const target = path ? join(dirname(page), path) : page
  return existsSync(target) && (!anchor || listAnchors(target).includes(anchor))
}

test('every relative link leads to a file, and to a heading if it names one', () => {
  const links = PAGES.flatMap((page) =>
    Array.from(prose(page).matchAll(/\]\((?!\w+:)([^)]+)\)/g), ([, link]) => ({ page, link })),
  )
  expect(links).toContainEqual({ page: 'README.md', link: 'docs/tour.md' })
  expect(links.filter((link) => !resolves(link))).toEqual([])
})
