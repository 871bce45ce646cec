import { dirname } from 'node:path'
import { setTimeout as wait } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import type { Code } from '../code/parse.ts'
import { environment, withStandIns } from './globals.ts'
import { findMissing, inOneLine, standIn } from './standIn.ts'
import type { Missing, Trial } from './trial.ts'
import { isMachine } from './xstate.ts'

const PATIENCE_MS = 1000

/** The functions that ../code/instrument.ts puts into a file's code. Each leaves a real value as it is. */
export function createHelpers(
  trial: Trial,
  { file, shown }: Code,
  load: (specifier: string) => unknown,
): object {
  /** What is missing from the operands of the expressions that are being worked out. */
  const operands: Missing[] = []
  let subject: unknown
  const awaits = new Map<number, number>()

  const ask = (line: number, missing: Missing): boolean =>
    trial.ask({ missing, location: { file: shown, line } })
  const failed = (line: number, cause: string): object =>
    standIn(trial, `the value at ${shown}:${line}`, cause)

  function test(line: number, value: unknown): unknown {
    const missing = findMissing(trial, value)
    return missing && !ask(line, missing) ? undefined : value
  }

  function derive(_line: number, start: number, value: unknown): unknown {
    const [missing] = operands.splice(start)
    return missing ? standIn(trial, missing.name, missing.cause) : value
  }

  const meta = {
    url: pathToFileURL(file).href,
    filename: file,
    dirname: dirname(file),
    get env() {
      return environment(trial, 'import.meta.env')
    },
  }

  return {
    test,
    derive,
    begin: () => operands.length,
    operand(value: unknown) {
      const missing = findMissing(trial, value)
      if (missing) operands.push(missing)
      return value
    },
    member(line: number, start: number, value: unknown) {
      const derived = derive(line, start, value)
      return value === undefined ? derived : value
    },
    compare(line: number, start: number, result: boolean) {
      const [missing] = operands.splice(start)
      return missing && ask(line, missing) ? !result : result
    },
    predicate: (line: number, given: unknown) =>
      typeof given === 'function'
        ? (...values: unknown[]) => test(line, Reflect.apply(given, undefined, values))
        : given,
    subject: (value: unknown) => (subject = value),
    option(line: number, value: unknown) {
      const missing = findMissing(trial, subject) ?? findMissing(trial, value)
      return missing && ask(line, missing) ? subject : value
    },
    /** A property that cannot be worked out, such as one of `context`, need not lose the object around it. */
    attempt(line: number, compute: () => unknown) {
      try {
        return compute()
      } catch (error) {
        return failed(line, `which failed: ${inOneLine(error)}`)
      }
    },
    site(line: number, value: unknown) {
      if (isMachine(value) && !trial.made.has(value)) trial.made.set(value, { file: shown, line })
      return value
    },
    awaited(line: number, position: number, value: unknown) {
      if (!(value instanceof Promise)) return value
      awaits.set(position, (awaits.get(position) ?? 0) + 1)
      const key = `${file} ${position} ${awaits.get(position)}`
      if (trial.awaited.has(key)) return trial.awaited.get(key)
      // What is awaited after the first may have been made from its stand-in, so it is left for the next trial.
      if (trial.pending.length === 0) {
        const late = wait(PATIENCE_MS).then(() => failed(line, 'which did not come within a second'))
        const result = value.catch((error: unknown) => failed(line, `which failed: ${inOneLine(error)}`))
        trial.pending.push(Promise.race([result, late]).then((each) => trial.awaited.set(key, each)))
      }
      return failed(line, 'which is awaited')
    },
    element: () => standIn(trial, 'JSX', 'which is not rendered'),
    import: Object.assign((specifier: string) => Promise.resolve(load(specifier)), {
      meta: withStandIns(meta, (key) => standIn(trial, `import.meta.${key}`, 'which only a bundler knows')),
    }),
  }
}
