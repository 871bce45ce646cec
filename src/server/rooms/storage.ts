import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs'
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

/** Two servers on one SQLite file would not hear of each other's moves. */
export class FolderInUse extends Error {
  constructor(folder: string) {
    super(`another Crosshatch server is using ${folder}; stop it, or choose another folder with --data`)
  }
}

/** Opens the store when it is first needed, and again after a failure. Until then no database code is loaded. */
export class Storage {
  readonly #location: DatabaseLocation
  readonly #options: StoreOptions
  #opening?: Promise<RoomStore>
  #releaseFolder?: () => void
  #isClosed = false

  constructor(location: DatabaseLocation, options: StoreOptions) {
    this.#location = location
    this.#options = options
  }

  /** Keeps other servers out of the data folder, once there is one. It may reject with `FolderInUse`. */
  async claimFolder(): Promise<void> {
    if (this.#releaseFolder || 'url' in this.#location) return
    const { folder } = this.#location
    if (!existsSync(folder) || !canWriteIn(folder)) return
    const { claimFolder } = await import('./claim.ts')
    if (this.#isClosed) return
    this.#releaseFolder ??= claimFolder(folder)
    if (!this.#releaseFolder) throw new FolderInUse(folder)
  }

  /** Takes over a claim that this process made earlier, and releases it on closing. */
  adoptClaim(releaseFolder: () => void): void {
    this.#releaseFolder = releaseFolder
  }

  /** Creates the database if there is none. */
  open(): Promise<RoomStore> {
    if (this.#isClosed) return Promise.reject(new Error('the server is stopping'))
    this.#opening ??= this.#openStore().catch((error: unknown) => {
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
    await this.claimFolder()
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
    this.#releaseFolder?.()
  }

  async #openStore(): Promise<RoomStore> {
    const { RoomStore } = await import('./store.ts')
    if ('url' in this.#location) return RoomStore.open(this.#location, this.#options)
    mkdirSync(this.#location.folder, { recursive: true, mode: 0o700 })
    await this.claimFolder()
    return RoomStore.open({ file: roomsFile(this.#location.folder) }, this.#options)
  }
}
