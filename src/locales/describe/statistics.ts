import type { TaskReport } from '#machines/app/statistics.ts'
import { t } from '../shell-dialogs.ts'

export function describeReport(report: TaskReport): string {
  if (report.code === 'exported') return t('statistics.exported', report)
  if (report.code === 'reset') return t('statistics.wasReset')
  if (report.saves > 0) return t('statistics.importedBoth', report)
  return report.results > 0 ? t('statistics.importedResults', report) : t('statistics.importedNothing')
}
