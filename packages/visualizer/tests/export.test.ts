import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as xstate from 'xstate'
import { describeTransition, listStates, listTransitions, readChart } from '../src/chart/model.ts'
import { toXStateJson } from '../src/export/json.ts'
import { toMermaid } from '../src/export/mermaid.ts'
import { anyPlan, buildMachine } from './charts.ts'
import { oddlyNamed, player, stateless } from './foreign.ts'

const { createMachine, StateMachine } = xstate

const decode = (text) => text.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(code))

const ours = Object.values(import.meta.glob('/machines/**/*.ts', { eager: true }))
  .flatMap(Object.values)
  .filter((value) => value instanceof StateMachine)

/** JSON names guards, actions and actors, and does not hold their code. */
const withoutCode = (chart) =>
  JSON.parse(JSON.stringify(chart), (key, value) =>
    /^(fingerprint|builtIn|raises|logic)$/.test(key) ? undefined : value,
  )

test.each([...new Set(ours), player, oddlyNamed, stateless])(
  'the JSON of $id gives the same chart',
  (machine) => {
    const { delays } = machine.implementations
    const copy = createMachine(JSON.parse(toXStateJson(machine)), { delays })
    expect(withoutCode(readChart(copy))).toEqual(withoutCode(readChart(machine)))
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
    In on#58;
    PING / pong
  end note
  off --> on_track_last : POWER [isPlugged] / beep
  on_sound --> off : after 0.5 s
`)
})

test('Mermaid gets the root as a state if the root has something to show', () => {
  expect(toMermaid(readChart(stateless))).toContain('state "(machine)" as machine\n  machine : ADD / ')
  expect(toMermaid(readChart(player))).toContain('any_state --> off : RESET')
})

test('odd names reach Mermaid whole, as entities, and each state keeps an id of its own', () => {
  const chart = readChart(oddlyNamed)
  const declared = [...toMermaid(chart).matchAll(/^ {2}state "([^"<{%*:]+)" as (\w+)$/gm)]
  const names = listStates(chart).map(({ name }) => name)
  expect(declared.map(([, label]) => decode(label))).toEqual(names.slice(1))
  const ids = declared.map(([, , id]) => id)
  expect(new Set(ids).size).toBe(ids.length)
  for (const keyword of ['state', 'note', 'default', 'direction']) expect(ids).not.toContain(keyword)
  expect(toMermaid(chart)).not.toMatch(/direction\s/)
})

test('Mermaid gets every transition, and no arrow of a kind that it would drop or hide', () => {
  fc.assert(
    fc.property(anyPlan, (plan) => {
      const chart = readChart(buildMachine(xstate, plan, {}))
      const lines = toMermaid(chart)
        .split('\n')
        .map((line) => line.trim())
      const [open, around, blocks] = [[], new Map(), new Set()]
      for (const line of lines) {
        const [, id, brace] = /^state ".*" as (\w+)( \{)?$/.exec(line) ?? []
        if (id) around.set(id, [...open])
        if (brace) blocks.add(id)
        if (brace) open.push(id)
        if (line === '}') open.pop()
      }
      const arrows = lines.map((line) => /^(\w+) --> (\w+) : (.*)$/.exec(line)).filter(Boolean)
      const loops = arrows.filter(([, from, to]) => from === to).map(([, from]) => from)
      expect(loops).toEqual([...new Set(loops)])
      for (const [, from, to] of arrows) {
        expect(from === to && blocks.has(from)).toBe(false)
        expect(around.get(from)).not.toContain(to)
        expect(around.get(to)).not.toContain(from)
      }
      const transitions = listTransitions(chart)
      expect(arrows.flatMap(([, , , label]) => label.split('<br>').map(decode)).sort()).toEqual(
        transitions.flatMap((each) => each.targets.map(() => describeTransition(each))).sort(),
      )
      for (const each of transitions) expect(decode(lines.join('\n'))).toContain(describeTransition(each))
    }),
    { seed: 1, numRuns: 60 },
  )
})
