import { fromCallback } from 'xstate'
import { toSocketEvent } from '#machines/tic-tac-toe/match/live/events.ts'
import { newLiveMatch } from '#machines/tic-tac-toe/match/live/place.ts'
import { applyCommand, newRoom } from '#machines/tic-tac-toe/match/live/room.ts'
import { MARKS } from '#machines/tic-tac-toe/players.ts'
import { createHistory, startGame } from '../support.ts'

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

/** The results that both devices must agree on. A player's role depends on which device it is. */
export const recordedBy = (device) =>
  device
    .allResults()
    .map(({ id, data }) => ({ id, ...data, X: { ...data.X, role: '' }, O: { ...data.O, role: '' } }))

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
    /** Sends a message of the server's to everyone in the room. */
    broadcast: (message) => members().forEach(({ send }) => send(message)),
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
    const earlierResults = []
    const device = {
      isOnline: true,
      sockets: 0,
      /** What it has recorded, before any reload too. */
      allResults: () => [...earlierResults, ...device.results],
      game: () => device.actor.getSnapshot(),
      live: () => device.current().getSnapshot(),
      reload(save = device.save()) {
        device.actor.stop()
        earlierResults.push(...device.results)
        start(save)
      },
    }
    const options = {
      salt: name,
      clock,
      inspect,
      history: createHistory(),
      live: { actors: { socket: socketOf(device) } },
    }
    const start = (save) => Object.assign(device, startGame({ ...options, save }))

    start(undefined)
    device.configure({ names: [name, ''] })
    device.openMatch(newLiveMatch(world.room, tokenOf(name), null))
    return device
  }

  return world
}
