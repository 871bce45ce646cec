export type StatisticsTask = 'export' | 'import' | 'reset'

export interface TaskFailure {
  task: StatisticsTask
  error: unknown
}

/** Something that the player must be told. The page words it. */
export type Problem =
  | { code: 'storageFull' | 'storageCleared' | 'storageClosed' | 'storageSilent' }
  | { code: 'storageUpgrading' | 'upgradeFailed' }
  | { code: 'storageFailed'; detail: string }
  | { code: 'newerDatabase' | 'newerRecord' | 'recordSetAside' }
  | { code: 'loadFailed' | 'unsafeToReload' | 'example' }
  | { code: 'badLink'; error: unknown }
  /** A link has opened, but not as the player may expect. Only its game can say how. */
  | { code: 'linkNote'; describe: () => string }
  | ({ code: 'taskFailed' } & TaskFailure)

const CURED_BY_RELOADING: Problem['code'][] = [
  'upgradeFailed',
  'newerDatabase',
  'newerRecord',
  'loadFailed',
  'unsafeToReload',
]

export const needsReload = ({ code }: Problem): boolean => CURED_BY_RELOADING.includes(code)

/** Whether a problem is over once everything has been stored. */
export const endsOnceStored = ({ code }: Problem): boolean =>
  ['storageFull', 'storageFailed', 'storageClosed', 'storageUpgrading', 'unsafeToReload'].includes(code)
