import type { InjectionKey } from 'vue'
import type { ActorSnapshot, Track } from '../recorder/track.ts'

/** What every list in the tree needs. Calling these is reactive. */
export interface TreeView {
  nameOf: (track: Track) => string
  snapshotOf: (track: Track) => ActorSnapshot | undefined
  isShown: (track: Track) => boolean
  isSearching: () => boolean
  choose: (track: Track) => void
}

export const TREE_VIEW: InjectionKey<TreeView> = Symbol('tree view')
