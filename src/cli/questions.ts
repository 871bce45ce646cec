import { describeFault } from '#games/choices/text/classroom.ts'
import type { Preview, Skipped } from '#machines/choices/classroom.ts'
import { ANSWER_STYLES, type Corrections } from '#machines/choices/reading.ts'
import { RefusedFile } from '#server/classroom/files/refusal.ts'
import { oneOf, readFileArgument, readWithOperand, UsageError, type Command } from './arguments.ts'

interface FileCheck {
  questions: Preview['questions']
  skipped: Pick<Skipped, 'line' | 'reason'>[]
  warnings: string[]
}

async function check(file: string, corrections: Corrections): Promise<FileCheck> {
  const { isEncoding } = await import('#server/encoding.ts')
  const { readQuestionFile } = await import('#server/classroom/files/questions.ts')
  const { checkFileSize } = await import('#server/classroom/files/source.ts')
  if (corrections.encoding && !isEncoding(corrections.encoding))
    throw new UsageError(
      `--encoding must name an encoding, such as windows-1250, not "${corrections.encoding}"`,
    )
  try {
    const { questions, skipped, warnings } = await readQuestionFile(
      await readFileArgument(file, checkFileSize),
      corrections,
    )
    return {
      questions,
      skipped: skipped.map(({ line, fault }) => ({ line, reason: describeFault(fault) })),
      warnings: warnings.map(describeFault),
    }
  } catch (cause) {
    throw cause instanceof RefusedFile ? new Error(describeFault(cause.fault), { cause }) : cause
  }
}

export const questionsCommand: Command = {
  help: `Usage: crosshatch questions check FILE [--encoding NAME] [--answers STYLE]

Reads FILE as the Choices classroom would import it, and changes nothing.
FILE is a CSV, tab-separated, xlsx (Kahoot's template too), GIFT or Aiken file.

  --encoding NAME   the file's encoding, such as windows-1250, in place of the guess
  --answers STYLE   how a table names the correct answer: ${ANSWER_STYLES.join(', ')}

Prints JSON: "questions" lists those that can be used, "skipped" gives the line
and reason for each of the others, and "warnings" says what to check.
Exits with 1 if none can be used.`,

  async run([action, ...args]) {
    if (action !== 'check')
      throw new UsageError(`questions needs "check"${action ? `, not "${action}"` : ''}`)
    const [file, { encoding, answers }] = readWithOperand(args, 'FILE', ['encoding', 'answers'])
    const found = await check(file, {
      encoding,
      answers: answers === undefined ? undefined : oneOf('answers', answers, ANSWER_STYLES),
    })
    console.log(JSON.stringify(found, null, 2))
    if (found.questions.length > 0) return
    const [first] = found.skipped
    const cause = first ? `Line ${first.line}: ${first.reason}` : (found.warnings.at(-1) ?? '')
    throw new Error(`No question can be used. ${cause}`.trim())
  },
}
