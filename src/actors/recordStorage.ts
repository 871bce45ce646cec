import { fromCallback, type CallbackActorLogic } from 'xstate'
import type { Save, SaveFormat } from '#machines/core/game.ts'
import type { OwnRecords, RecordsEvent, StoreCommand } from '#machines/core/ownRecords.ts'
import { toProfile, type StoredFields } from '#machines/core/profile.ts'
import { parseStoredField } from '#machines/core/records.ts'
import { readFields, watchFields } from '#storage/fields.ts'
import { store, unstored, watchEverythingStored } from '#storage/writes.ts'

/** Keeps an owner's records as fields, and follows those of other tabs and of imports. */
export const recordStorage = <Value>(
  owner: string,
  format: SaveFormat<Save<OwnRecords<Value>>>,
): CallbackActorLogic<StoreCommand<Value>> =>
  fromCallback(({ sendBack, receive }) => {
    const send: (event: RecordsEvent<Value>) => void = sendBack
    const { version } = format

    function report(fields: StoredFields): void {
      const known = [...fields].filter(([, field]) => field.version <= version)
      // Each field has passed `parseStoredField`, or has just been made by the same chart in another tab.
      send({ type: 'RECORDS', records: toProfile(known) as OwnRecords<Value> })
    }

    let isWaiting = false

    function reportStored(isStored: boolean): void {
      isWaiting = !isStored
      send({ type: isStored ? 'STORED' : 'NOT_STORED' })
    }

    async function keep({ name, record }: StoreCommand<Value>): Promise<void> {
      const key = `${owner}/${name}`
      const field = { version, at: Date.now(), value: record }
      await store({ fields: new Map([[key, field]]) })
      reportStored(unstored.fields.get(key) !== field)
    }

    void readFields(owner, (name, raw) => parseStoredField(format, name, raw)).then(report)
    receive((command) => void keep(command))
    // A record whose write has failed is stored with any later write.
    const stops = [watchFields(owner, report), watchEverythingStored(() => isWaiting && reportStored(true))]
    return () => stops.forEach((stop) => stop())
  })
