import { describeFault } from '#locales/classroom.ts'
import type { Preview, Skipped } from '#machines/choices/classroom.ts'
import { checkFileSize, readQuestionFile } from '#server/classroom/files/questions.ts'
import { RefusedFile } from '#server/classroom/files/refusal.ts'
import { readFileArgument, readWithOperand, UsageError, type Command } from './arguments.ts'

interface FileCheck {
  questions: Preview['questions']
  skipped: Pick<Skipped, 'line' | 'reason'>[]
}

async function check(file: string): Promise<FileCheck> {
  try {
    const { questions, skipped } = await readQuestionFile(await readFileArgument(file, checkFileSize))
    return { questions, skipped: skipped.map(({ line, fault }) => ({ line, reason: describeFault(fault) })) }
  } catch (cause) {
    throw cause instanceof RefusedFile ? new Error(describeFault(cause.fault), { cause }) : cause
  }
}

export const questionsCommand: Command = {
  help: `Usage: crosshatch questions check FILE

Reads FILE as the Choices classroom would import it, and changes nothing.
FILE is a CSV, tab-separated, xlsx (Kahoot's template too), GIFT or Aiken file.

Prints JSON: "questions" lists those that can be used, and "skipped" gives the
line and reason for each of the others. Exits with 1 if none can be used.`,

  async run([action, ...args]) {
    if (action !== 'check')
      throw new UsageError(`questions needs "check"${action ? `, not "${action}"` : ''}`)
    const [file] = readWithOperand(args, 'FILE', [])
    const found = await check(file)
    console.log(JSON.stringify(found, null, 2))
    if (found.questions.length > 0) return
    const [first] = found.skipped
    throw new Error(`No question can be used.${first ? ` Line ${first.line}: ${first.reason}` : ''}`)
  },
}
