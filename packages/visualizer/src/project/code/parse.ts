import { parse, type AnyNode, type Program } from 'acorn'
import MagicString from 'magic-string'
import { extname } from 'node:path'
import { transform, type Transform } from 'sucrase'
import { markPlaces } from '../../sources/mark.ts'
import { parseScripts, SCRIPT_BLOCK, walk } from '../../sources/syntax.ts'

/** A file as plain JavaScript. Every line is where it was, and functions read as they were written, but for types. */
export interface Code {
  file: string
  /** Its path from the working folder. */
  shown: string
  text: string
  program: Program
}

/** The name by which rewritten code reaches the functions in ../run/helpers.ts. */
export const HELPERS = '__chart'

export const lineOf = (node: AnyNode): number => node.loc?.start.line ?? 1

const onlyLineBreaks = (text: string): string => text.replace(/[^\n]/g, '')

function onlyScripts(component: string): string {
  let end = 0
  const scripts = [...component.matchAll(SCRIPT_BLOCK)].map(({ 1: tag, 2: code, index }) => {
    if (!tag || !code) return ''
    const before = component.slice(end, index + tag.length)
    end = index + tag.length + code.length
    // Marking adds a line to a script. Taking one away after it keeps the next script where it was.
    return `${onlyLineBreaks(before)};${code.replace(/\n(;.*__notePlace.*)$/, '$1')}`
  })
  return scripts.join('')
}

/** A file that only the stricter parser refuses is still read. Its parts then have no lines of their own. */
function mark(shown: string, text: string): string {
  try {
    return markPlaces(shown, text)?.code ?? text
  } catch {
    return text
  }
}

function chooseTransforms(file: string, text: string): Transform[] {
  const isComponent = /\.(vue|svelte)$/.test(file)
  const language = isComponent ? /<script[^>]*\blang=["']?(\w+)/.exec(text)?.[1] : extname(file).slice(1)
  if (/^[cm]?ts$/.test(language ?? '')) return ['typescript']
  return language === 'tsx' ? ['typescript', 'jsx'] : ['flow', 'jsx']
}

/** No chart depends on a decorator, and neither Sucrase nor Node takes every kind. */
function withoutDecorators(script: string): string {
  if (!/(^|[(,;{}])\s*@[A-Za-z]/m.test(script)) return script
  const output = new MagicString(script)
  try {
    for (const { program } of parseScripts('script.ts', script))
      walk(program, ({ type, start, end }) => {
        if ((type as string) === 'Decorator')
          output.update(start, end, ` ${onlyLineBreaks(script.slice(start, end))}`)
      })
  } catch {
    return script
  }
  return output.toString()
}

/** It throws a SyntaxError, with the line in its `loc`, if the text cannot be parsed. */
export function parseCode(file: string, shown: string, original: string): Code {
  const marked = mark(shown, file.endsWith('.svelte') ? onlyScripts(original) : original)
  const script = withoutDecorators(file.endsWith('.vue') ? onlyScripts(marked) : marked)
  // Sucrase would drop a namespace with the machines inside it, so it becomes a block.
  const { code } = transform(script.replace(/^(export )?namespace [\w.]+ \{/gm, ';{'), {
    transforms: chooseTransforms(file, original),
    disableESTransforms: true,
    keepUnusedImports: true,
    production: true,
    jsxPragma: `${HELPERS}.element`,
    jsxFragmentPragma: `${HELPERS}.element`,
  })
  // Sucrase leaves the `accessor` of a class's field, which Node does not take.
  const text = code.replace(/\baccessor +(?=#?[\w$]+ *[=;])/g, '')
  const program = parse(text, {
    ecmaVersion: 'latest',
    locations: true,
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
  })
  return { file, shown, text, program }
}
