import { QUESTION_LIMIT } from '#machines/choices/classroom.ts'
import type { FileFault } from '#machines/choices/faults.ts'

/** Thrown when a whole file cannot be used. */
export class RefusedFile extends Error {
  readonly fault: FileFault

  constructor(fault: FileFault, options?: ErrorOptions) {
    super(fault.code, options)
    this.fault = fault
  }
}

export function checkQuestionCount(count: number): void {
  if (count > QUESTION_LIMIT)
    throw new RefusedFile({ code: 'tooManyQuestions', values: { most: QUESTION_LIMIT } })
}
