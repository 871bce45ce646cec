import { fromCallback, type CallbackActorLogic } from 'xstate'
import type { Save, SaveFormat } from '#machines/core/game.ts'
import type { OwnRecords, RecordsEvent, StoreCommand } from '#machines/core/ownRecords.ts'
import { toProfile, type StoredFields } from '#machines/core/profile.ts'
import { parseStoredField } from '#machines/core/records.ts'
import { readFields, watchFields } from '#storage/fields.ts'
import { store, unstored, watchEverythingStored } from '#storage/writes.ts'

type RecordsFormat<Value> = SaveFormat<Save<OwnRecords<Value>>>

function toRecords<Value>({ version }: RecordsFormat<Value>, fields: StoredFields): OwnRecords<Value> {
  // Each field has passed `parseStoredField`, or has just been made by the same chart in another tab.
  return toProfile([...fields].filter(([, field]) => field.version <= version)) as OwnRecords<Value>
}

export const readRecords = async <Value>(
  owner: string,
  format: RecordsFormat<Value>,
): Promise<OwnRecords<Value>> =>
  toRecords(format, await readFields(owner, (name, raw) => parseStoredField(format, name, raw)))

/** Keeps an owner's records as fields, and follows those of other tabs and of imports. */
export const recordStorage = <Value>(
  owner: string,
  format: RecordsFormat<Value>,
): CallbackActorLogic<StoreCommand<Value>> =>
  fromCallback(({ sendBack, receive }) => {
    const send: (event: RecordsEvent<Value>) => void = sendBack
    const { version } = format

    const report = (records: OwnRecords<Value>): void => send({ type: 'RECORDS', records })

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

    void readRecords(owner, format).then(report)
    receive((command) => void keep(command))
    // A record whose write has failed is stored with any later write.
    const stops = [
      watchFields(owner, (fields) => report(toRecords(format, fields))),
      watchEverythingStored(() => isWaiting && reportStored(true)),
    ]
    return () => stops.forEach((stop) => stop())
  })
