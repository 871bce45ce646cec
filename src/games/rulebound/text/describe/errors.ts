import { t as common } from '#locales/common.ts'
import { NotUnicodeError } from '#machines/core/errors.ts'
import { SchemaError } from '#machines/core/schema.ts'
import { RuleboundError } from '#machines/rulebound/rules/errors.ts'
import { t } from '../errors.ts'

/** Words an error from one of Rulebound's readers, and returns undefined for any other. */
export function describeError(error: unknown): string | undefined {
  if (!(error instanceof RuleboundError)) return undefined
  const { fault } = error
  // The character is quoted as in JSON, so that an invisible one such as a tab can be seen.
  if ('character' in fault) return t(fault.code, { ...fault, character: JSON.stringify(fault.character) })
  return t(fault.code, fault)
}

/** Words any error from reading a level file. A browser's or a validator's own words are never shown. */
export function explainError(error: unknown): string {
  if (error instanceof NotUnicodeError) return common('notUnicode')
  if (error instanceof SchemaError) return t(error.fault.code, error.fault)
  return describeError(error) ?? t('unreadableFile')
}
