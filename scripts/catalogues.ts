import { ENGLISH as VISUALIZER_TEXT } from 'crosshatch-visualizer/text'
import { readdirSync, readFileSync } from 'node:fs'
import { parseSync, Visitor, type ESTree } from 'vite'

export const CATALOGUE = /src\/(locales|games\/[^/]+\/text)\/[^/]+\.ts$/

/** The shell's catalogues, and those in each game's folder. */
export const listCatalogues = (): string[] =>
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
    .filter((file) => CATALOGUE.test(file))
    .sort()

/** The command line is always in English. */
const UNTRANSLATED_AREAS = ['terminal']

export interface Message {
  key: string
  literal: ESTree.StringLiteral
}

function findMessages(tree: ESTree.Node, key: string): Message[] {
  if (tree.type === 'Literal' && typeof tree.value === 'string') return [{ key, literal: tree }]
  if (tree.type === 'ObjectExpression') return tree.properties.flatMap((each) => findMessages(each, key))
  if (tree.type === 'Property' && tree.key.type === 'Identifier')
    return findMessages(tree.value, `${key}.${tree.key.name}`)
  if (tree.type === 'Property' && tree.key.type === 'Literal')
    return findMessages(tree.value, `${key}.${String(tree.key.value)}`)
  throw new TypeError(`A catalogue may hold only objects and plain strings, but this one has a ${tree.type}.`)
}

/** The messages that a source file gives to `defineMessages`, in the order in which they stand. */
export function listMessages(program: ESTree.Program): Message[] {
  const messages: Message[] = []
  new Visitor({
    CallExpression({ callee, arguments: [area, tree] }) {
      if (
        callee.type === 'Identifier' &&
        callee.name === 'defineMessages' &&
        area?.type === 'Literal' &&
        tree
      )
        messages.push(...findMessages(tree, String(area.value)))
    },
  }).visit(program)
  return messages
}

/** Crosshatch's own English messages that a language must translate, by their keys. */
export function readOwnEnglish(): Record<string, string> {
  const messages = listCatalogues()
    .flatMap((file) => listMessages(parseSync(file, readFileSync(file, 'utf8')).program))
    .filter(({ key }) => !UNTRANSLATED_AREAS.some((area) => key.startsWith(`${area}.`)))
  return Object.fromEntries(messages.map(({ key, literal }) => [key, literal.value]))
}

/** Every English message that a language must translate. The visualizer's package brings its own. */
export const readEnglish = (): Record<string, string> => ({
  ...readOwnEnglish(),
  ...Object.fromEntries(Object.entries(VISUALIZER_TEXT).map(([key, text]) => [`visualizer.${key}`, text])),
})
