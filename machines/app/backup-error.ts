import { FaultError } from '#machines/core/errors.ts'

/** A part of a backup file. Saves and results are numbered from 1. */
export type BackupPart =
  { kind: 'file' | 'preferences' } | { kind: 'save' | 'field' | 'match' | 'result'; number: number }

export type BackupFault =
  | { code: 'empty' | 'cutShort' | 'notABackup' | 'noGame' | 'storageBlocked' | 'storageFull' }
  | { code: 'storageFailed'; detail: string }
  | { code: 'tooLarge'; megabytes: number; limit: number }
  /** The error's `cause` says what is wrong with the part. */
  | { code: 'damaged' | 'tooNew'; part: BackupPart }

export class BackupError extends FaultError<BackupFault> {}
