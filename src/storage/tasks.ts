// What the Statistics dialog can do to the stored data. These load together, when one is first needed.
export { exportBackup } from './export.ts'
export { importBackup } from './import.ts'
export { resetResults } from './reset.ts'
export { checkBackupSize } from '#machines/app/backup.ts'
