import type { Failure } from '#machines/choices/failure.ts'
import { t } from '../game.ts'
import { describeFault } from '../classroom.ts'

export function describeFailure(failure: Failure): string {
  switch (failure.code) {
    case 'unreachable':
    case 'loggedOut':
    case 'noNames':
    case 'unexpected':
      return t(`failure.${failure.code}`)
    case 'uploadTooLarge':
      return t('failure.uploadTooLarge', failure)
    default:
      return describeFault(failure)
  }
}
