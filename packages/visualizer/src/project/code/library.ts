import { readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { readText, showPath } from '../files.ts'
import type { Request } from '../messages.ts'
import { parseCode, type Code } from './parse.ts'
import { resolveImport } from './resolve.ts'

/** A project's files. Each is found and parsed once, however often its code is run. */
export class Library {
  readonly request: Request
  readonly #onRead: (file: string) => void
  readonly #parsed = new Map<string, Code>()
  readonly #resolved = new Map<string, string | undefined>()
  #texts?: [file: string, text: string][]

  constructor(request: Request, onRead: (file: string) => void) {
    this.request = request
    this.#onRead = onRead
  }

  read(file: string): string {
    this.#onRead(file)
    return readFileSync(file, 'utf8').replace(/^\uFEFF/, '')
  }

  parse(file: string): Code {
    const code = this.#parsed.get(file) ?? parseCode(file, showPath(this.request.cwd, file), this.read(file))
    this.#parsed.set(file, code)
    return code
  }

  resolve(specifier: string, from: string): string | undefined {
    const key = `${dirname(from)}\n${specifier}`
    if (!this.#resolved.has(key)) this.#resolved.set(key, resolveImport(specifier, from, this.request))
    return this.#resolved.get(key)
  }

  /** The code of the files being searched that have a word in them. Those that cannot be parsed are left out. */
  mentioning(word: string): Code[] {
    this.#texts ??= this.request.sources.map((file) => [file, readText(file)])
    const pattern = new RegExp(`(?<![\\w$])${word.replaceAll('$', '\\$')}(\\s*[(<]| as )`)
    return this.#texts.flatMap(([file, text]) => {
      try {
        return pattern.test(text) ? this.parse(file) : []
      } catch {
        return []
      }
    })
  }
}
