import { BackupError } from '#machines/app/backup-error.ts'
import type { TaskReport } from '#machines/app/statistics.ts'
import { NotUnicodeError } from '#machines/core/errors.ts'
import { NewerVersionError } from '#machines/core/records.ts'
import { SchemaError } from '#machines/core/schema.ts'
import { t as common } from '../common.ts'
import { t } from '../shell-dialogs.ts'
import { describeGameError, type Games } from './shell.ts'

/** How much of a nested cause is shown, as it may quote a file. */
const CAUSE_LENGTH = 160

/** Why an export, an import or a reset failed. */
export function describeError(error: unknown, games: Games): string {
  if (error instanceof NotUnicodeError) return common('notUnicode')
  if (error instanceof NewerVersionError || error instanceof SchemaError)
    return t(`backup.${error.fault.code}`, error.fault)
  if (!(error instanceof BackupError)) return describeGameError(error, games)
  const { fault } = error
  if (!('part' in fault)) return t(`backup.${fault.code}`, fault)
  const cause = describeError(error.cause, games).slice(0, CAUSE_LENGTH).replace(/\.?$/, '.')
  return t(`backup.${fault.code}.${fault.part.kind}`, { ...fault.part, cause })
}

export function describeReport(report: TaskReport): string {
  if (report.code === 'exported') return t('statistics.exported', report)
  if (report.code === 'reset') return t('statistics.wasReset')
  const { results, saves, applied, outdated } = report
  const sentences = [
    saves > 0 && t('statistics.importedBoth', report),
    saves === 0 && results > 0 && t('statistics.importedResults', report),
    applied > 0 && t('statistics.applied', { count: applied }),
    outdated > 0 && t('statistics.outdated', { count: outdated }),
  ]
  return sentences.filter(Boolean).join(' ') || t('statistics.importedNothing')
}
