import { createInterface } from 'node:readline'

/** Thrown when there is no more input. */
export class EndOfInput extends Error {}

export interface Prompter {
  /** Asks until `read` accepts the answer; it refuses by returning undefined. */
  ask<T>(
    question: string,
    read: (answer: string) => T | undefined,
    complaint?: (answer: string) => string,
  ): Promise<T>
  /** Takes the start of any choice; an empty answer takes the first. */
  choose<Choice extends string>(question: string, choices: readonly Choice[]): Promise<Choice>
  close(): void
}

export function createPrompter(): Prompter {
  const terminal = createInterface({ input: process.stdin, output: process.stdout })
  terminal.on('SIGINT', () => terminal.close())
  let isOpen = true
  terminal.on('close', () => (isOpen = false))
  // Lines are queued, so that none is lost when they are piped in faster than they are asked for.
  const lines = terminal[Symbol.asyncIterator]()

  const prompter: Prompter = {
    async ask(question, read, complaint = () => '') {
      for (;;) {
        terminal.setPrompt(`${question} `)
        if (isOpen) terminal.prompt()
        else process.stdout.write(`${question} `)
        const line = await lines.next()
        if (line.done || !process.stdin.isTTY) console.log()
        if (line.done) throw new EndOfInput()
        const answer = line.value.replace(/\p{Cc}/gu, '').trim()
        const value = read(answer)
        if (value !== undefined) return value
        console.log(complaint(answer))
      }
    },
    choose: (question, choices) =>
      prompter.ask(
        `${question} (${choices.join(', ')}) [${choices[0]}]`,
        (answer) => choices.find((choice) => choice.toLowerCase().startsWith(answer.toLowerCase())),
        () => `Please answer with one of: ${choices.join(', ')}.`,
      ),
    close: () => terminal.close(),
  }
  return prompter
}
