import { readFile, stat } from 'node:fs/promises'
import { UsageError } from './errors.ts'

const REASONS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
}

/** Reads a file that the command line names. `checkSize` throws for one that is too large to read. */
export async function readFileArgument(
  file: string,
  checkSize?: (bytes: number) => void,
): Promise<Uint8Array> {
  function refuse(cause: NodeJS.ErrnoException): never {
    throw new UsageError(`cannot read ${file}: ${REASONS[cause.code ?? ''] ?? cause.message}`, { cause })
  }
  const { size } = await stat(file).catch(refuse)
  checkSize?.(size)
  return readFile(file).catch(refuse)
}
