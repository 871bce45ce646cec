import type { Reaction, ServerMessage, Room } from '#machines/tic-tac-toe/match/live/protocol.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import type { Announcement, Headcount, News } from './news.ts'
import { addHeadcounts, NOBODY, RemotePresence } from './presence.ts'

/** One socket's place in a room. */
export interface Member {
  readonly room: string
  readonly mark: Mark | null
  send(message: ServerMessage): void
  /** The room has been deleted. */
  evict(): void
}

interface Audience {
  /** The latest revision that this instance has seen committed. */
  room: Room
  /** Each member, and whether it has been admitted. Until then it is counted, but is sent nothing. */
  members: Map<Member, boolean>
}

/** So many headcounts fit in one notification. */
const ROOMS_PER_REPORT = 100

/** Knows who is in each room, on this instance and on the others, and tells this instance's members what happens. */
export class Hub {
  readonly #audiences = new Map<string, Audience>()
  readonly #remote = new RemotePresence()
  readonly #announce: (announcement: Announcement) => Promise<void>

  /** `announce` resolves once everything that other instances announced earlier has been heard. It never rejects. */
  constructor(announce: (announcement: Announcement) => Promise<void>) {
    this.#announce = announce
  }

  get roomIds(): string[] {
    return [...this.#audiences.keys()]
  }

  revision(id: string): number | undefined {
    return this.#audiences.get(id)?.room.revision
  }

  /**
   * Adds a member, unless the room has `limit` of its kind already. It claims its place first and counts the other
   * instances afterwards, so that two of them cannot both give away the last one.
   */
  async enter(member: Member, room: Room, limit: number): Promise<boolean> {
    const kind = member.mark ?? 'watchers'
    const ahead = this.#countHere(room.id)[kind]
    const hasPlace = (): boolean => ahead + this.#remote.count(room.id)[kind] < limit
    if (!hasPlace()) return false
    const audience = this.#audiences.get(room.id) ?? { room, members: new Map<Member, boolean>() }
    this.#audiences.set(room.id, audience)
    audience.members.set(member, false)
    await this.#report([room.id])
    if (!hasPlace()) {
      this.leave(member)
      return false
    }
    if (audience.members.has(member)) audience.members.set(member, true)
    if (!this.update(room)) this.#show(room.id)
    return true
  }

  leave(member: Member): void {
    const members = this.#audiences.get(member.room)?.members
    if (!members?.delete(member)) return
    if (members.size === 0) this.#audiences.delete(member.room)
    this.#show(member.room)
    void this.#report([member.room])
  }

  /** Shows a committed room to its members if it is newer than what they have, and returns whether it was. */
  update(room: Room): boolean {
    const audience = this.#audiences.get(room.id)
    if (!audience || room.revision <= audience.room.revision) return false
    audience.room = room
    this.#show(room.id)
    return true
  }

  /** Makes sure that a member is sent the room, even if its message changed nothing. */
  acknowledge(member: Member, room: Room): void {
    if (!this.update(room)) this.#show(room.id, [member])
  }

  react(room: string, by: Mark, reaction: Reaction): void {
    this.#showReaction(room, by, reaction)
    void this.#announce({ type: 'reaction', room, by, reaction })
  }

  /** Tells the others in a room that a seat's command is held up. That seat's own page can tell for itself. */
  reportDelay(room: string, by: Mark): void {
    this.#showDelay(room, by)
    void this.#announce({ type: 'delayed', room, by })
  }

  /** Tells everyone on this instance that it may be missing their friends' moves. */
  showDelayToAll(): void {
    for (const id of this.roomIds) this.#showDelay(id)
  }

  evictAll(id: string): void {
    const members = [...(this.#audiences.get(id)?.members.keys() ?? [])]
    if (!this.#audiences.delete(id)) return
    for (const member of members) member.evict()
    void this.#report([id])
  }

  hear(news: News): void {
    switch (news.type) {
      case 'changed':
        return void this.update(news.room)
      case 'deleted':
        return this.evictAll(news.room)
      case 'reaction':
        return this.#showReaction(news.room, news.by, news.reaction)
      case 'delayed':
        return this.#showDelay(news.room, news.by)
      case 'hello':
        return this.reportAll()
      case 'presence':
        for (const [id, headcount] of news.rooms)
          if (this.#remote.record(id, news.from, headcount)) this.#show(id)
    }
  }

  /** With no rooms it still sends one report, which is how a dead connection to the database is found. */
  reportAll(): void {
    const ids = this.roomIds
    do void this.#report(ids.splice(0, ROOMS_PER_REPORT))
    while (ids.length > 0)
  }

  expirePresence(maxAgeMs: number): void {
    for (const id of this.#remote.expire(maxAgeMs)) this.#show(id)
  }

  #report(ids: string[]): Promise<void> {
    return this.#announce({ type: 'presence', rooms: ids.map((id) => [id, this.#countHere(id)]) })
  }

  #countHere(id: string): Headcount {
    const headcount = { ...NOBODY }
    for (const { mark } of this.#audiences.get(id)?.members.keys() ?? []) headcount[mark ?? 'watchers']++
    return headcount
  }

  #listAdmitted(id: string): Member[] {
    const members = [...(this.#audiences.get(id)?.members ?? [])]
    return members.filter(([, isAdmitted]) => isAdmitted).map(([member]) => member)
  }

  #show(id: string, members = this.#listAdmitted(id)): void {
    const room = this.#audiences.get(id)?.room
    if (!room) return
    const { X, O, watchers } = addHeadcounts(this.#countHere(id), this.#remote.count(id))
    const connected = { X: X > 0, O: O > 0 }
    for (const member of members) member.send({ type: 'room', room, mark: member.mark, connected, watchers })
  }

  #showDelay(id: string, except?: Mark): void {
    for (const member of this.#listAdmitted(id)) if (member.mark !== except) member.send({ type: 'delayed' })
  }

  #showReaction(id: string, by: Mark, reaction: Reaction): void {
    for (const member of this.#listAdmitted(id)) member.send({ type: 'reaction', by, reaction })
  }
}
