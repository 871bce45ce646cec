import { dirname } from 'node:path'
import { setTimeout as wait } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import type { Code } from '../code/parse.ts'
import { environment, withStandIns } from './globals.ts'
import { findMissing, inOneLine, standIn } from './standIn.ts'
import type { Missing, Trial } from './trial.ts'
import { isMachine } from './xstate.ts'

/** Where an expression is in its file. */
type At = [line: number, offset: number]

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
  const imports = new WeakMap<Promise<unknown>, unknown>()
  const awaits = new Map<number, number>()

  const ask = ([line, offset]: At, missing: Missing): boolean =>
    trial.ask({ missing, location: { file: shown, line }, offset })
  const failed = ([line]: At, cause: string): object => standIn(trial, `the value at ${shown}:${line}`, cause)

  function test(at: At, value: unknown): unknown {
    const missing = findMissing(trial, value)
    return missing && !ask(at, missing) ? undefined : value
  }

  function derive(_at: At, start: number, value: unknown): unknown {
    const [missing] = operands.splice(start)
    return missing ? standIn(trial, missing.name, missing.cause) : value
  }

  function importNow(specifier: string): Promise<unknown> {
    const namespace = load(specifier)
    const promise = Promise.resolve(namespace)
    imports.set(promise, namespace)
    return promise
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
      const missing = Number.isNaN(value) ? trial.lastNumber : findMissing(trial, value)
      if (missing) operands.push(missing)
      return value
    },
    member(at: At, start: number, value: unknown) {
      const derived = derive(at, start, value)
      return value === undefined ? derived : value
    },
    compare(at: At, start: number, result: boolean) {
      const [missing] = operands.splice(start)
      return missing && ask(at, missing) ? !result : result
    },
    predicate: (at: At, given: unknown) =>
      typeof given === 'function'
        ? (...values: unknown[]) => test(at, Reflect.apply(given, undefined, values))
        : given,
    subject: (value: unknown) => (subject = value),
    option(at: At, value: unknown) {
      const missing = findMissing(trial, subject) ?? findMissing(trial, value)
      return missing && ask(at, missing) ? subject : value
    },
    /** A property that cannot be worked out, such as one of `context`, need not lose the object around it. */
    attempt(at: At, compute: () => unknown) {
      try {
        return compute()
      } catch (error) {
        return failed(at, `which failed: ${inOneLine(error)}`)
      }
    },
    site(line: number, value: unknown) {
      if (isMachine(value) && !trial.made.has(value)) trial.made.set(value, { file: shown, line })
      return value
    },
    awaited(at: At, value: unknown) {
      if (!(value instanceof Promise)) return value
      if (imports.has(value)) return imports.get(value)
      const [, offset] = at
      awaits.set(offset, (awaits.get(offset) ?? 0) + 1)
      const key = `${file} ${offset} ${awaits.get(offset)}`
      if (trial.awaited.has(key)) return trial.awaited.get(key)
      if (trial.late.has(key)) return failed(at, 'which did not come within a second')
      // What is awaited after the first may have been made from its stand-in, so it is left for the next round.
      trial.round.pending ??= Promise.race([
        value.then(
          (result) => () => trial.awaited.set(key, result),
          (error: unknown) => () => trial.awaited.set(key, failed(at, `which failed: ${inOneLine(error)}`)),
        ),
        wait(PATIENCE_MS, () => trial.late.add(key)),
      ]).then((note) => note())
      return failed(at, 'which is awaited')
    },
    element: () => standIn(trial, 'JSX', 'which is not rendered'),
    import: Object.assign(importNow, {
      meta: withStandIns(meta, (key) => standIn(trial, `import.meta.${key}`, 'which only a bundler knows')),
    }),
  }
}
