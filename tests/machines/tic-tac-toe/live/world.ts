import { createActor, fromCallback } from 'xstate'
import { ticTacToeFormat, toSave } from '#machines/tic-tac-toe/format.ts'
import { toSocketEvent } from '#machines/tic-tac-toe/match/live/events.ts'
import { connectionMachine } from '#machines/tic-tac-toe/match/live/machine.ts'
import { toRound } from '#machines/tic-tac-toe/match/live/place.ts'
import { applyCommand, newRoom } from '#machines/tic-tac-toe/match/live/room.ts'
import { ticTacToeMachine } from '#machines/tic-tac-toe/machine.ts'
import { DEFAULT_SETTINGS, MARKS } from '#machines/tic-tac-toe/players.ts'

/** Unlike XState's SimulatedClock, this runs each timer at its own time, so that one timer can set the next. */
function createClock() {
  const timers = new Map()
  let [now, count] = [0, 0]
  return {
    setTimeout(run, delay) {
      timers.set(++count, { run, at: now + delay })
      return count
    },
    clearTimeout: (id) => timers.delete(id),
    pass(time) {
      const end = now + time
      for (;;) {
        const [id, timer] = [...timers].sort(([, a], [, b]) => a.at - b.at)[0] ?? []
        if (!timer || timer.at > end) break
        timers.delete(id)
        now = timer.at
        timer.run()
      }
      now = end
    },
  }
}

export const tokenOf = (name) => name.toLowerCase().padEnd(28, '0')

/**
 * A room with Ann in seat X, a server that runs the room's real rules, and a network between it and any number of
 * devices. `world.delays()` gives one delay for each copy of a message that arrives, so none drops it and two repeat it.
 */
export function createWorld(board = 'classic') {
  const clock = createClock()
  const seats = { X: tokenOf('Ann') }
  const lines = new Set()
  const world = {
    pass: clock.pass,
    room: newRoom({ id: 'room'.repeat(4), code: 'BCDFGH', board, first: 'X', mark: 'X', name: 'Ann' }),
    delays: () => [10],
    /** May give the code with which the server refuses a message. */
    refuse: () => undefined,
    onChange: () => undefined,
    openDevice,
  }

  function carry(message, deliver) {
    const text = JSON.stringify(message)
    for (const delay of world.delays()) clock.setTimeout(() => deliver(JSON.parse(text)), delay)
  }

  const members = () => [...lines].filter(({ mark }) => mark !== undefined)

  function showRoom() {
    const marks = members().map(({ mark }) => mark)
    const connected = { X: marks.includes('X'), O: marks.includes('O') }
    const watchers = marks.filter((mark) => !mark).length
    for (const { send, mark } of members())
      send({ type: 'room', room: world.room, mark, connected, watchers })
  }

  function change(line, command) {
    const next = applyCommand(world.room, line.mark, command)
    if (typeof next === 'string') return line.send({ type: 'refused', code: next, of: command.type })
    world.room = next
    world.onChange()
    showRoom()
  }

  function serve(line, message) {
    const code = world.refuse(message)
    if (code) return line.send({ type: 'refused', code, of: message.type })
    if (message.type === 'ping') return line.send({ type: 'pong', revision: world.room.revision })
    if (message.type === 'react')
      return members().forEach(({ send }) =>
        send({ type: 'reaction', by: line.mark, reaction: message.reaction }),
      )
    if (message.type !== 'join') return change(line, message)
    const isFirstGuest = !seats.O && message.token !== seats.X
    if (isFirstGuest) seats.O = message.token
    line.mark = MARKS.find((mark) => seats[mark] === message.token) ?? null
    return isFirstGuest ? change(line, { type: 'rename', name: message.name }) : showRoom()
  }

  const socketOf = (device) =>
    fromCallback(({ sendBack, receive }) => {
      const line = {
        send: (message) => carry(message, (arrived) => device.isOnline && sendBack(toSocketEvent(arrived))),
      }
      device.sockets++
      device.cut = () => sendBack({ type: 'CLOSED' })
      lines.add(line)
      clock.setTimeout(() => sendBack({ type: device.isOnline ? 'OPENED' : 'CLOSED' }), 10)
      // What was sent before a socket closed may still arrive after it.
      receive(({ message }) => device.isOnline && carry(message, (arrived) => serve(line, arrived)))
      return () => {
        lines.delete(line)
        showRoom()
      }
    })

  /** A real game actor that has opened the invitation. The same name gives the same token, as a second tab has. */
  function openDevice(name, inspect = undefined) {
    const device = {
      results: [],
      isOnline: true,
      sockets: 0,
      game: () => device.actor.getSnapshot(),
      round: () => device.game().context.round,
      moves: () => device.round().moves.map((square) => square + 1),
      connection: () => device.game().children.connection?.getSnapshot(),
      send: (type, rest = {}) => device.actor.send({ type, ...rest }),
      tell: (type, rest = {}) => device.game().children.connection.send({ type, ...rest }),
      play: (square) => device.send('PLAY', { square: square - 1 }),
      reload(edit = (save) => save) {
        const stored = JSON.parse(JSON.stringify(toSave(device.game().context)))
        device.actor.stop()
        start({ save: ticTacToeFormat.parseSave(edit(stored), ticTacToeFormat.version), connection })
      },
    }
    const connection = connectionMachine.provide({ actors: { socket: socketOf(device) } })

    function start(input) {
      device.actor = createActor(ticTacToeMachine, { clock, inspect, input: { salt: name, ...input } })
      device.actor.on('result', (result) => device.results.push(result))
      device.actor.start()
    }

    start({})
    const round = toRound({ token: tokenOf(name), mark: null, room: world.room, unconfirmed: [] })
    device.send('LINK', {
      game: { settings: { ...DEFAULT_SETTINGS, board, names: [name, ''] }, round },
      connection,
    })
    return device
  }

  return world
}
