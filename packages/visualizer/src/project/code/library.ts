import { readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { readText, showPath } from '../files.ts'
import type { Message, Request } from '../messages.ts'
import { parseCode, type Code } from './parse.ts'
import { resolveImport } from './resolve.ts'

/** A project's files. Each is found and parsed once, however often its code is run. */
export class Library {
  readonly request: Request
  readonly #send: (message: Message) => void
  #pauses = 0
  readonly #parsed = new Map<string, Code>()
  readonly #resolved = new Map<string, string | undefined>()
  #texts?: Map<string, string>

  constructor(request: Request, send: (message: Message) => void) {
    this.request = request
    this.#send = send
  }

  /** Does work of the command's own, which takes long for a large file and does not count towards the time limit. */
  untimed<Result>(work: () => Result): Result {
    if (this.#pauses++ === 0) this.#send({ type: 'pause' })
    try {
      return work()
    } finally {
      if (--this.#pauses === 0) this.#send({ type: 'resume' })
    }
  }

  read(file: string): string {
    this.#send({ type: 'file', file })
    return readFileSync(file, 'utf8').replace(/^\uFEFF/, '')
  }

  parse(file: string): Code {
    const code =
      this.#parsed.get(file) ??
      this.untimed(() => parseCode(file, showPath(this.request.cwd, file), this.read(file)))
    this.#parsed.set(file, code)
    return code
  }

  tryToParse(file: string): Code | undefined {
    try {
      return this.parse(file)
    } catch {
      return undefined
    }
  }

  resolve(specifier: string, from: string): string | undefined {
    const key = `${dirname(from)}\n${specifier}`
    if (!this.#resolved.has(key)) this.#resolved.set(key, resolveImport(specifier, from, this.request))
    return this.#resolved.get(key)
  }

  /** The text of each file that is being searched. */
  get texts(): Map<string, string> {
    return (this.#texts ??= new Map(this.request.sources.map((file) => [file, readText(file)])))
  }

  /** The code of the files being searched that have a word in them. Those that cannot be parsed are left out. */
  mentioning(word: string): Code[] {
    const pattern = new RegExp(`(?<![\\w$])${word.replaceAll('$', '\\$')}(\\s*[(<]| as )`)
    return [...this.texts].flatMap(([file, text]) => (pattern.test(text) && this.tryToParse(file)) || [])
  }
}
