import type { BadEntry, Report } from '#machines/rulebound/own-levels.ts'
import { t } from '../game.ts'
import { explainError } from './errors.ts'

/** How many of a file's bad levels are named. */
const MOST_NAMED = 20

function describeLeftOut(bad: BadEntry[]): string[] {
  const lines = bad.slice(0, MOST_NAMED).map(({ id, name, error }) => {
    const cause = explainError(error)
    return name ? t('own.leftOutNamed', { id, name, cause }) : t('own.leftOut', { id, cause })
  })
  return bad.length > MOST_NAMED
    ? [...lines, t('own.moreLeftOut', { count: bad.length - MOST_NAMED })]
    : lines
}

/** What went well, if anything did. */
export function describeSuccess(report: Report): string | undefined {
  if (report.code === 'importFailed') return undefined
  if (report.code !== 'imported') return t(`own.${report.code}`, { name: report.name })
  const text = t('own.imported', { count: report.added })
  return report.known > 0 ? `${text} ${t('own.alreadyKept', { count: report.known })}` : text
}

/** A line for each thing that went wrong. */
export function describeProblems(report: Report): string[] {
  if (report.code === 'importFailed') return [t('own.importFailed', { cause: explainError(report.error) })]
  return report.code === 'imported' ? describeLeftOut(report.leftOut) : []
}
