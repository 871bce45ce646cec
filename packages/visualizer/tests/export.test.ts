import { expect, test } from 'vitest'
import { createMachine, StateMachine } from 'xstate'
import { listStates, readChart } from '../src/chart/model.ts'
import { toXStateJson } from '../src/export/json.ts'
import { toMermaid } from '../src/export/mermaid.ts'
import { oddlyNamed, player, stateless } from './foreign.ts'

const ours = Object.values(import.meta.glob('/machines/**/*.ts', { eager: true }))
  .flatMap(Object.values)
  .filter((value) => value instanceof StateMachine)

test.each([...new Set(ours), player, oddlyNamed, stateless])(
  'the JSON of $id gives the same chart',
  (machine) => {
    const { delays } = machine.implementations
    const copy = createMachine(JSON.parse(toXStateJson(machine)), { delays })
    expect(readChart(copy)).toEqual(readChart(machine))
  },
)

test('the JSON keeps plain data, and leaves out what JSON would change', () => {
  const { context, states } = JSON.parse(toXStateJson(player))
  expect(context).toEqual({ volume: 3 })
  expect(states.on.states.sound.states.loud.on.MUTE.guard).toEqual({
    type: 'isLouderThan',
    params: { level: 2 },
  })
  expect(states.on.states.track.states.last.target).toBe('playing')

  const loop = {}
  loop.self = loop
  for (const value of [loop, 1n, new Map(), () => {}])
    expect(toXStateJson(createMachine({ context: { value } }))).toBe('{}\n')
})

test('Mermaid gets nested, parallel, final and history states', () => {
  const machine = createMachine({
    initial: 'off',
    states: {
      off: { entry: 'dim', on: { POWER: { target: 'on.track.last', guard: 'isPlugged', actions: 'beep' } } },
      on: {
        type: 'parallel',
        on: { PING: { actions: 'pong' } },
        states: {
          track: { initial: 'ended', states: { last: { type: 'history' }, ended: { type: 'final' } } },
          sound: { after: { 500: '#(machine).off' } },
        },
      },
    },
  })
  expect(toMermaid(readChart(machine))).toBe(`stateDiagram-v2
  state "off" as off
  state "on" as on {
    state "track" as on_track {
      state "last (H)" as on_track_last
      state "ended" as on_track_ended
      [*] --> on_track_ended
      on_track_ended --> [*]
    }
    --
    state "sound" as on_sound
  }
  [*] --> off
  off : entry / dim
  note right of on
    PING / pong
  end note
  off --> on_track_last : POWER [isPlugged] / beep
  on_sound --> off : after 0.5 s
`)
})

test('Mermaid gets the root as a state if the root has something to show', () => {
  expect(toMermaid(readChart(stateless))).toContain('state "(machine)" as machine\n  machine : ADD / ')
  expect(toMermaid(readChart(player))).toContain('player --> off : RESET')
})

test('odd names reach Mermaid whole, as entities, and each state keeps an id of its own', () => {
  const chart = readChart(oddlyNamed)
  const declared = [...toMermaid(chart).matchAll(/^ {2}state "([^"<{%*:]+)" as (\w+)$/gm)]
  const decode = (text) => text.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(code))
  const names = listStates(chart).map(({ name }) => name)
  expect(declared.map(([, label]) => decode(label))).toEqual(names.slice(1))
  const ids = declared.map(([, , id]) => id)
  expect(new Set(ids).size).toBe(ids.length)
  for (const keyword of ['state', 'note', 'default', 'direction']) expect(ids).not.toContain(keyword)
  expect(toMermaid(chart)).not.toMatch(/direction\s/)
})
