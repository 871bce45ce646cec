import type { AnyNode } from 'acorn'
import { PICTURE_LIMITS, refuseIfTooMany } from '../chart/focus.ts'
import { readText } from '../project/files.ts'

/**
 * Reading thousands of states takes seconds. If a file's only machine has too many for a picture, and they are written
 * out, this tells so from its text.
 */
export async function refuseLargeFile(file: string): Promise<void> {
  const text = readText(file)
  if (text.split('{').length <= PICTURE_LIMITS.states) return
  // The parser takes a while to load, and small files do without it.
  const { listProperties, parseScripts, walk } = await import('../sources/syntax.ts')
  const { calledName } = await import('../project/code/nodes.ts')

  const valueOf = (object: AnyNode | undefined, key: string): AnyNode | undefined =>
    new Map(listProperties(object)).get(key)?.value
  const countStates = (config: AnyNode | undefined): number =>
    [...new Map(listProperties(valueOf(config, 'states'))).values()].reduce(
      (count, { value }) => count + 1 + countStates(value),
      0,
    )

  const configs: (AnyNode | undefined)[] = []
  try {
    for (const { program } of parseScripts(file, text))
      walk(program, (node) => {
        if ('callee' in node && calledName(node) === 'createMachine') configs.push(node.arguments[0])
      })
  } catch {
    // The usual reading reports a file that cannot be parsed.
    return
  }
  if (configs.length === 1) refuseIfTooMany(`the machine in ${file}`, countStates(configs[0]), 'states')
}
