import { readFile, stat } from 'node:fs/promises'
import { parseArgs } from 'node:util'
import { describeError } from '#games/tic-tac-toe/text/describe/game.ts'
import { errorMessage } from '#machines/core/errors.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import type { Rules } from '#machines/tic-tac-toe/rules/types.ts'

/** The person typed something wrong: exit status 2. */
export class UsageError extends Error {}

export interface Command {
  help: string
  run(args: string[]): Promise<void>
}

type Options<Name extends string> = Partial<Record<Name, string>>

function read<Name extends string>(
  args: string[],
  names: readonly Name[],
  most: number,
): [string[], Options<Name>] {
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' } as const]))
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true })
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    if (!Object.hasOwn(options, token.name)) throw new UsageError(`unknown option ${token.rawName}`)
    if (!token.value || token.value.startsWith('--')) throw new UsageError(`${token.rawName} needs a value`)
  }
  if (positionals.length > most) throw new UsageError(`unexpected argument "${positionals[most]}"`)
  return [positionals, values as Options<Name>]
}

/** Reads `--name value` options, and nothing else. */
export const readOptions = <Name extends string>(args: string[], names: readonly Name[]): Options<Name> =>
  read(args, names, 0)[1]

/** Reads options, and one argument that the help calls `operand`. */
export function readWithOperand<Name extends string>(
  args: string[],
  operand: string,
  names: readonly Name[],
): [string, Options<Name>] {
  const [[value], options] = read(args, names, 1)
  if (value === undefined) throw new UsageError(`${operand} is missing`)
  return [value, options]
}

/** `checkSize` throws for a file that is too large to read. */
export async function readFileArgument(
  file: string,
  checkSize: (bytes: number) => void,
): Promise<Uint8Array> {
  function refuse(cause: NodeJS.ErrnoException): never {
    const known: Partial<Record<string, string>> = {
      ENOENT: 'there is no such file',
      EISDIR: 'it is a folder',
    }
    throw new UsageError(`cannot read ${file}: ${known[cause.code ?? ''] ?? cause.message}`, { cause })
  }
  checkSize((await stat(file).catch(refuse)).size)
  return readFile(file).catch(refuse)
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
    return rulesFor(text)
  } catch (cause) {
    throw new UsageError(`--board: ${describeError(cause) ?? errorMessage(cause)}`, { cause })
  }
}
