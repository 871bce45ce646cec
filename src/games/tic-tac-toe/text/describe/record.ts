import { t as common } from '#locales/common.ts'
import { NotUnicodeError } from '#machines/core/errors.ts'
import { RecordError } from '#machines/tic-tac-toe/records/errors.ts'
import { t } from '../coach.ts'
import { describeError } from './errors.ts'

/** Words why a record was refused. It is undefined for an error that is no fault of the record. */
export function describeRefusal(error: unknown): string | undefined {
  if (error instanceof RecordError) return t(`record.fault.${error.fault.code}`, error.fault)
  if (error instanceof NotUnicodeError) return common('notUnicode')
  return describeError(error)
}
