import { accessSync, constants, existsSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isLocked } from '../database/failures.ts'
import type { DatabaseLocation } from '../database/location.ts'
import type { RoomStore, StoreOptions } from './store.ts'

export const roomsFile = (folder: string): string => join(folder, 'rooms.db')

/** Whether files could be made in a folder, which need not exist yet. Nothing is written to find out. */
function canWriteIn(folder: string): boolean {
  if (!existsSync(folder)) return dirname(folder) !== folder && canWriteIn(dirname(folder))
  try {
    accessSync(folder, constants.W_OK | constants.X_OK)
    return statSync(folder).isDirectory()
  } catch {
    return false
  }
}

/** Opens the store when it is first needed, and again after a failure. Until then no database code is loaded. */
export class Storage {
  readonly #location: DatabaseLocation
  readonly #options: StoreOptions
  #opening?: Promise<RoomStore>
  #isClosed = false

  constructor(location: DatabaseLocation, options: StoreOptions) {
    this.#location = location
    this.#options = options
  }

  /** Creates the database if there is none. */
  open(): Promise<RoomStore> {
    if (this.#isClosed) return Promise.reject(new Error('the server is stopping'))
    const source = 'url' in this.#location ? this.#location : { file: roomsFile(this.#location.folder) }
    this.#opening ??= import('./store.ts')
      .then(({ RoomStore }) => RoomStore.open(source, this.#options))
      .catch((error: unknown) => {
        this.#opening = undefined
        throw error
      })
    return this.#opening
  }

  /** Gives undefined, and creates no file, if there has never been a room. */
  async openExisting(): Promise<RoomStore | undefined> {
    const exists = this.#opening || 'url' in this.#location || existsSync(roomsFile(this.#location.folder))
    return exists ? this.open() : undefined
  }

  /** Whether rooms can be kept here. It asks the database, if there is one yet, and rejects if that fails. */
  async probe(): Promise<boolean> {
    const store = await this.openExisting()
    if (!store) return 'folder' in this.#location && canWriteIn(this.#location.folder)
    await store.read('')
    return true
  }

  canStore(): Promise<boolean> {
    return this.probe().catch((error: unknown) => {
      this.#options.logFailure(error)
      return isLocked(error)
    })
  }

  async close(): Promise<void> {
    this.#isClosed = true
    const store = await this.#opening?.catch(() => undefined)
    await store?.close()
  }
}
