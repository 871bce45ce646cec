import { FairList } from './fairList.ts'
import type { Track } from './track.ts'

/** How many actors are listed while they run, and how many after they have ended. */
export const RUNNING_LIMIT = 2000
export const ENDED_LIMIT = 100

const rootOf = (track: Track): Track => (track.parent ? rootOf(track.parent) : track)

const hasEnded = (track: Track): boolean => track.snapshot.status !== 'active'

/** Decides which actors are worth keeping. */
export class Roster {
  readonly tracks = new Set<Track>()
  readonly #running = new FairList<Track>()
  readonly #ended = new FairList<Track>()

  constructor(private readonly keepsEndedRoots: boolean) {}

  /** Lists an actor that has just started or ended. */
  update(track: Track): void {
    this.#running.remove(track)
    this.#ended.remove(track)
    if (!this.keepsEndedRoots && !track.parent && !this.tracks.has(track)) this.#dropReplacedBy(track)
    this.tracks.add(track)
    const [list, limit] = hasEnded(track) ? [this.#ended, ENDED_LIMIT] : [this.#running, RUNNING_LIMIT]
    // Crashes are a kind of their own, so a thousand requests that succeeded do not push out the one that failed.
    list.add(track, `${track.snapshot.status} ${track.group}`)
    if (list.items.length > limit) list.makeRoom((dropped) => this.tracks.delete(dropped))
  }

  dropEnded(isUnwanted: (track: Track) => boolean = () => true): void {
    for (const track of this.#ended.items.filter(isUnwanted)) {
      this.#ended.remove(track)
      this.tracks.delete(track)
    }
  }

  /**
   * A component that mounts again starts a new root actor, which replaces the one that was stopped. One that crashed or
   * finished is kept as evidence, until its machine is made afresh, as it is by a hot reload.
   */
  #dropReplacedBy(newcomer: Track): void {
    this.dropEnded((track) => {
      const root = rootOf(track)
      const isAlike = root.group === newcomer.group
      // An edit can change the group of a machine that has no id, but not its name.
      if (root.snapshot.status === 'stopped') return isAlike || root.name === newcomer.name
      return isAlike && hasEnded(root) && root.machine?.config !== newcomer.machine?.config
    })
  }
}
