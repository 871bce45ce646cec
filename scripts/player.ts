import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { WebSocket, type ClientOptions } from 'ws'
import {
  ROOMS_PATH,
  type PageMessage,
  type Room,
  type ServerMessage,
} from '#machines/tic-tac-toe/match/live/protocol.ts'
import { findEnding } from '#machines/tic-tac-toe/match/live/room.ts'
import { otherMark, type Mark } from '#machines/tic-tac-toe/players.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'

export type View = Extract<ServerMessage, { type: 'room' }>

export const newToken = (): string => randomBytes(16).toString('hex')

export class Disconnected extends Error {}

/** One socket to the rooms of a site, for tests and benchmarks. */
export class Player {
  readonly socket: WebSocket
  /** The latest `room` message. */
  view?: View
  readonly #unread: ServerMessage[] = []
  #wake = (): void => undefined

  static async connect(site: string, options?: ClientOptions): Promise<Player> {
    const player = new Player(new WebSocket(new URL(ROOMS_PATH, site), options))
    await once(player.socket, 'open')
    return player
  }

  private constructor(socket: WebSocket) {
    this.socket = socket
    socket.on('message', (data: Buffer) => {
      const message = JSON.parse(data.toString()) as ServerMessage
      if (message.type === 'room') this.view = message
      this.#unread.push(message)
      this.#wake()
    })
    // An error is followed by `close`.
    socket.on('close', () => this.#wake()).on('error', () => undefined)
  }

  /** Sends a message, and forgets those that have come so far. */
  send(message: PageMessage): void {
    this.#unread.length = 0
    this.socket.send(JSON.stringify(message))
  }

  /** Reads messages until one matches. Rejects with `Disconnected` if the socket closes first. */
  async read(matches: (message: ServerMessage) => boolean = () => true): Promise<ServerMessage> {
    for (;;) {
      const message = this.#unread.shift()
      if (message && matches(message)) return message
      if (message) continue
      if (this.socket.readyState === WebSocket.CLOSED) throw new Disconnected('The socket has closed.')
      await new Promise<void>((resolve) => (this.#wake = resolve))
    }
  }

  /** Waits until the room is as described. Rejects if a message is refused meanwhile. */
  async see(matches: (view: View) => boolean = () => true): Promise<View> {
    if (this.view && matches(this.view)) return this.view
    const message = await this.read(
      (each) => each.type === 'refused' || (each.type === 'room' && matches(each)),
    )
    if (message.type !== 'room') throw new Error(`The server said ${JSON.stringify(message)}`)
    return message
  }
}

/** A command that carries a series on, and whose it is: a random move, or else a rematch. */
function chooseCommand(room: Room): [Mark, PageMessage] {
  if (findEnding(room))
    return [room.request ? otherMark(room.request.by) : 'X', { type: 'rematch', game: room.game }]
  const { legal } = rulesFor(room.board).after(room.moves)
  const square = legal[Math.floor(Math.random() * legal.length)] ?? 0
  const mark = room.moves.length % 2 === 0 ? room.first : otherMark(room.first)
  return [mark, { type: 'move', number: room.turn, square }]
}

export interface Table extends Record<Mark, Player> {
  tokens: Record<Mark, string>
  room: Room
}

interface SeatOptions {
  board?: string
  tokens?: Record<Mark, string>
  socketOptions?: ClientOptions
}

/** Seats two players in a new room, or again in an earlier table's. Each seat may use an instance of its own. */
export async function seatPlayers(
  sites: Record<Mark, string>,
  { board = 'classic', tokens = { X: newToken(), O: newToken() }, socketOptions }: SeatOptions = {},
): Promise<Table> {
  const [X, O] = await Promise.all([
    Player.connect(sites.X, socketOptions),
    Player.connect(sites.O, socketOptions),
  ])
  X.send({ type: 'create', token: tokens.X, name: 'Ada', board, mark: 'X', first: 'X' })
  O.send({ type: 'join', room: (await X.see()).room.id, token: tokens.O, name: 'Ben' })
  const { room } = await O.see(({ connected }) => connected.X)
  await X.see((view) => view.connected.O && view.room.revision >= room.revision)
  return { X, O, tokens, room }
}

/** Sends the next command of a series, and waits until both players have seen it. Returns who sent it. */
export async function playOn(table: Table): Promise<Mark> {
  const [mark, command] = chooseCommand(table.room)
  const isNewer = ({ room }: View): boolean => room.revision > table.room.revision
  table[mark].send(command)
  const [{ room }] = await Promise.all([table.X.see(isNewer), table.O.see(isNewer)])
  table.room = room
  return mark
}
