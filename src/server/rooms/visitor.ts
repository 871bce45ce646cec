import type {
  Command,
  PageMessage,
  Reaction,
  RefusalCode,
  ServerMessage,
} from '#machines/tic-tac-toe/match/live/protocol.ts'
import { applyCommand, newRoom } from '#machines/tic-tac-toe/match/live/room.ts'
import { MARKS, type Mark } from '#machines/tic-tac-toe/players.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import type { Usage } from './addresses.ts'
import { Allowance } from './allowance.ts'
import type { Member } from './hub.ts'
import { deriveRoomId, hashToken, readCode } from './secrets.ts'
import type { RoomService } from './service.ts'
import type { Outcome, StoredRoom } from './store.ts'

type Message<Type> = Extract<PageMessage, { type: Type }>
type Refusal = RefusalCode | undefined

function isBoard(board: string): boolean {
  try {
    return Boolean(rulesFor(board))
  } catch {
    return false
  }
}

const findSeat = ({ seats }: StoredRoom, hash?: string): Mark | undefined =>
  MARKS.find((mark) => seats[mark] === hash)

/** The seat that a token would take now, if it has none and one is free. */
const findFreeSeat = (stored: StoredRoom, hash: string): Mark | undefined =>
  findSeat(stored, hash) ? undefined : findSeat(stored, undefined)

function takeFreeSeat(stored: StoredRoom, hash: string, name: string): Outcome {
  const mark = findFreeSeat(stored, hash)
  if (!mark) return stored
  const room = applyCommand(stored.room, mark, { type: 'rename', name })
  return typeof room === 'string' ? room : { room, seats: { ...stored.seats, [mark]: hash } }
}

/** Carries out one socket's messages, which must be given to it one at a time. */
export class Visitor {
  readonly #service: RoomService
  readonly #usage: Usage
  readonly #send: (message: ServerMessage) => void
  readonly #reactions: Allowance
  readonly #wrongCodes: Allowance
  #member?: Member

  constructor(service: RoomService, usage: Usage, send: (message: ServerMessage) => void) {
    this.#service = service
    this.#usage = usage
    this.#send = send
    this.#reactions = new Allowance(service.limits.reactions)
    this.#wrongCodes = new Allowance(service.limits.wrongCodes)
  }

  /** The revision of the room that it is in, if it is in one. */
  get revision(): number | undefined {
    return this.#member && this.#service.hub.revision(this.#member.room)
  }

  /** Sends the answer, or returns why the message is refused. It rejects if the database fails. */
  async handle(message: Exclude<PageMessage, { type: 'ping' }>): Promise<Refusal> {
    switch (message.type) {
      case 'create':
        return this.#create(message)
      case 'join':
        return this.#join(message)
      case 'look':
        return this.#look(message.room)
      case 'find':
        return this.#find(message.code)
      case 'react':
        return this.#react(message.reaction)
      default:
        return this.#command(message)
    }
  }

  leave(): void {
    if (this.#member) this.#service.hub.leave(this.#member)
    this.#member = undefined
  }

  async #create({ token, name, board, mark, first }: Message<'create'>): Promise<Refusal> {
    if (!isBoard(board)) return 'unknownBoard'
    const [id, hash] = [deriveRoomId(token), hashToken(token)]
    const store = await this.#service.storage.open()
    const existing = await store.read(id)
    if (existing) return this.#enter(existing, hash)
    if (!this.#usage.newRooms.take()) return 'tooManyRooms'
    let outcome: Outcome = 'unavailable'
    try {
      outcome = await store.create(id, (code) => ({
        room: newRoom({ id, code, board, first, mark, name }),
        seats: { [mark]: hash },
      }))
    } finally {
      if (typeof outcome === 'string') this.#usage.newRooms.giveBack()
    }
    return this.#enter(outcome, hash)
  }

  async #join({ room: id, token, name }: Message<'join'>): Promise<Refusal> {
    const hash = hashToken(token)
    const store = await this.#service.storage.openExisting()
    const stored = await store?.read(id)
    if (!store || !stored) return 'noSuchRoom'
    // Returning to a seat and watching write nothing, so they work even when the disk is full.
    if (!findFreeSeat(stored, hash)) return this.#enter(stored, hash)
    return this.#enter(await store.change(id, (latest) => takeFreeSeat(latest, hash, name)), hash)
  }

  async #look(id: string): Promise<Refusal> {
    const stored = await (await this.#service.storage.openExisting())?.read(id)
    return stored ? void this.#send({ type: 'seen', room: stored.room }) : 'noSuchRoom'
  }

  async #enter(outcome: Outcome, hash: string): Promise<Refusal> {
    if (typeof outcome === 'string') return outcome
    const { hub, limits } = this.#service
    const { room } = outcome
    const mark = findSeat(outcome, hash) ?? null
    if (this.#member?.room === room.id && this.#member.mark === mark)
      return void hub.acknowledge(this.#member, room)

    this.leave()
    const member: Member = { room: room.id, mark, send: this.#send, evict: () => this.#evict() }
    this.#member = member
    if (!(await hub.enter(member, room, mark ? limits.socketsBySeat : limits.watchers))) {
      this.#member = undefined
      return 'tooManyWatchers'
    }
    // A change that was committed between reading the room and entering it may have gone unheard.
    await this.#service.refresh(room.id)
    return undefined
  }

  #evict(): void {
    this.#member = undefined
    this.#send({ type: 'refused', code: 'noSuchRoom', of: 'join' })
  }

  /** A guess is paid for before it is looked up, so that guessing on many sockets at once gains nothing. */
  async #find(typed: string): Promise<Refusal> {
    if (!this.#wrongCodes.take()) return 'tooManyGuesses'
    if (!this.#usage.wrongCodes.take()) return 'tooManyGuesses'
    const code = readCode(typed)
    let isWrong = false
    try {
      const stored = code && (await (await this.#service.storage.openExisting())?.findByCode(code))
      isWrong = !stored
      if (!stored) return 'noSuchCode'
      // A code can be guessed or overheard, and the room's id would show both names.
      if (MARKS.every((mark) => stored.seats[mark])) return 'seatsTaken'
      return void this.#send({ type: 'found', room: stored.room.id })
    } finally {
      if (!isWrong) for (const allowance of [this.#wrongCodes, this.#usage.wrongCodes]) allowance.giveBack()
    }
  }

  #react(reaction: Reaction): Refusal {
    if (!this.#member?.mark) return 'notSeated'
    if (!this.#reactions.take()) return 'tooFast'
    return void this.#service.hub.react(this.#member.room, this.#member.mark, reaction)
  }

  async #command(command: Command): Promise<Refusal> {
    const member = this.#member
    if (!member?.mark) return 'notSeated'
    const { mark } = member
    const { hub, limits } = this.#service
    const reportDelay = (): void => hub.reportDelay(member.room, mark)
    const timer = setInterval(reportDelay, limits.delayMs)
    let outcome: Outcome = 'unavailable'
    try {
      const store = await this.#service.storage.open()
      outcome = await store.change(member.room, (stored) => {
        const room = applyCommand(stored.room, mark, command)
        return typeof room === 'string' ? room : { ...stored, room }
      })
    } finally {
      clearInterval(timer)
      if (outcome === 'unavailable') reportDelay()
    }
    return typeof outcome === 'string' ? outcome : void hub.acknowledge(member, outcome.room)
  }
}
