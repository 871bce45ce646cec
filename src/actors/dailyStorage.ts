import { fromCallback } from 'xstate'
import { toProfile, type StoredFields } from '#machines/core/profile.ts'
import { parseStoredField } from '#machines/core/records.ts'
import { DAILY_OWNER, dailyFormat, fieldName, type Records } from '#machines/tic-tac-toe/daily/records.ts'
import type { DailyEvent, StorageCommand } from '#machines/tic-tac-toe/daily/setup.ts'
import { readFields, watchFields } from '#storage/fields.ts'
import { store, unstored, watchEverythingStored } from '#storage/writes.ts'

const { version } = dailyFormat

/** Keeps the person's attempts and solves as fields, and follows those of other tabs and of imports. */
export const dailyStorage = fromCallback<StorageCommand>(({ sendBack, receive }) => {
  const send: (event: DailyEvent) => void = sendBack

  function report(fields: StoredFields): void {
    const known = [...fields].filter(([, field]) => field.version <= version)
    // Each field has passed `parseStoredField`, or has just been made by this chart in another tab.
    send({ type: 'RECORDS', records: toProfile(known) as Records })
  }

  let isWaiting = false

  function reportStored(isStored: boolean): void {
    isWaiting = !isStored
    send({ type: isStored ? 'STORED' : 'NOT_STORED' })
  }

  async function keep({ record }: StorageCommand): Promise<void> {
    const key = `${DAILY_OWNER}/${fieldName(record)}`
    const field = { version, at: Date.now(), value: record }
    await store({ fields: new Map([[key, field]]) })
    reportStored(unstored.fields.get(key) !== field)
  }

  void readFields(DAILY_OWNER, (name, raw) => parseStoredField(dailyFormat, name, raw)).then(report)
  receive((command) => void keep(command))
  // A record whose write has failed is stored with any later write.
  const stops = [
    watchFields(DAILY_OWNER, report),
    watchEverythingStored(() => isWaiting && reportStored(true)),
  ]
  return () => stops.forEach((stop) => stop())
})
