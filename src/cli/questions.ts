import { describeFault } from '#games/choices/text/classroom.ts'
import type { Skipped } from '#machines/choices/classroom.ts'
import type { Corrections } from '#machines/choices/reading.ts'
import { readQuestionFile, type QuestionFile } from '#server/classroom/files/questions.ts'
import { RefusedFile } from '#server/classroom/files/refusal.ts'
import { checkFileSize } from '#server/classroom/files/source.ts'
import { isEncoding } from '#server/encoding.ts'
import { UsageError } from './errors.ts'
import { readFileArgument } from './file.ts'

interface FileCheck {
  questions: QuestionFile['questions']
  skipped: Pick<Skipped, 'line' | 'reason'>[]
  warnings: string[]
}

async function check(file: string, corrections: Corrections): Promise<FileCheck> {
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

export async function checkQuestions(file: string, corrections: Corrections): Promise<void> {
  const found = await check(file, corrections)
  console.log(JSON.stringify(found, null, 2))
  if (found.questions.length > 0) return
  const [first] = found.skipped
  const cause = first ? `Line ${first.line}: ${first.reason}` : (found.warnings.at(-1) ?? '')
  throw new Error(`No question can be used. ${cause}`.trim())
}
