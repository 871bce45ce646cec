import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage'
import { Visitor, type ESTree, type Plugin } from 'vite'

/** The string literals in a catalogue's tree, in the order in which they stand in the file. */
function findMessages(tree: ESTree.Node): ESTree.StringLiteral[] {
  if (tree.type === 'Literal' && typeof tree.value === 'string') return [tree]
  if (tree.type === 'Property') return findMessages(tree.value)
  if (tree.type === 'ObjectExpression') return tree.properties.flatMap(findMessages)
  throw new TypeError(`A catalogue may hold only objects and plain strings, but this one has a ${tree.type}.`)
}

/** Compiles the messages given to `defineMessages`, so that no browser has to load a parser for them. */
export const compileMessages = (): Plugin => ({
  name: 'crosshatch:messages',
  apply: 'build',
  transform: {
    filter: { id: /src\/locales\// },
    handler(source) {
      const messages: ESTree.StringLiteral[] = []
      new Visitor({
        CallExpression({ callee, arguments: [, tree] }) {
          if (callee.type === 'Identifier' && callee.name === 'defineMessages' && tree)
            messages.push(...findMessages(tree))
        },
      }).visit(this.parse(source))
      // Working from the end keeps the earlier offsets right.
      const code = messages.reduceRight(
        (text, { start, end, value }) =>
          text.slice(0, start) + JSON.stringify(compileMessageOrThrow(value)) + text.slice(end),
        source,
      )
      return { code, map: null }
    },
  },
})
