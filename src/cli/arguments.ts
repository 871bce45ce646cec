import { parseArgs } from 'node:util'
import { reasonOf } from '../../machines/core/errors.ts'
import { rulesOf } from '../../machines/tic-tac-toe/rules/boards.ts'
import type { Rules } from '../../machines/tic-tac-toe/rules/types.ts'

/** The person typed something wrong: exit status 2. */
export class UsageError extends Error {}

export interface Command {
  help: string
  run(args: string[]): Promise<void>
}

/** Reads `--name value` options, and nothing else. */
export function readOptions<Name extends string>(
  args: string[],
  names: readonly Name[],
): Partial<Record<Name, string>> {
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' } as const]))
  const { values, tokens } = parseArgs({ args, options, strict: false, tokens: true })
  for (const token of tokens) {
    if (token.kind === 'positional') throw new UsageError(`unexpected argument "${token.value}"`)
    if (token.kind !== 'option') continue
    if (!Object.hasOwn(options, token.name)) throw new UsageError(`unknown option ${token.rawName}`)
    if (!token.value || token.value.startsWith('--')) throw new UsageError(`${token.rawName} needs a value`)
  }
  return values as Partial<Record<Name, string>>
}

export function wholeNumber(name: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
  throw new UsageError(`--${name} must be a whole number from ${least} to ${most}, not "${text}"`)
}

export function oneOf<Choice extends string>(name: string, text: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((each) => each === text)
  if (!choice) throw new UsageError(`--${name} must be one of ${choices.join(', ')}, not "${text}"`)
  return choice
}

export function boardOption(text: string): Rules {
  try {
    return rulesOf(text)
  } catch (cause) {
    throw new UsageError(`--board: ${reasonOf(cause)}`, { cause })
  }
}
