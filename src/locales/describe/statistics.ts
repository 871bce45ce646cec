import type { TaskReport } from '#machines/app/statistics.ts'
import { t } from '../shell-dialogs.ts'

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
