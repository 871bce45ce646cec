import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { describe, expect, test } from 'vitest'
import { explainMoment } from '../src/explain/explain.ts'
import { anyPlan, buildMachine, EVENTS } from './charts.ts'
import { record, VERSIONS } from './support.ts'

const answers = fc.array(fc.boolean(), { maxLength: 5 })
const events = fc.array(fc.tuple(fc.constantFrom(...EVENTS, 'OTHER'), answers), { maxLength: 10 })

const isSubsequence = (part, whole) =>
  whole.reduce((found, item) => found + Number(item === part[found]), 0) === part.length

test('the oldest XState in these tests is the oldest that the package claims', () => {
  const { peerDependencies } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'))
  expect(peerDependencies.xstate).toBe(
    `^${createRequire(import.meta.url)('xstate-oldest/package.json').version}`,
  )
})

describe.each(VERSIONS)('on the %s XState', (_, xstate) => {
  test('the guards and actions in the log are those that really ran, in their order', () => {
    const seen = { moments: 0, verdicts: 0, actions: 0, doubts: 0 }
    const property = fc.property(anyPlan, answers, events, (plan, first, later) => {
      let [left, guardsRun, actionsRun] = [[...first], [], []]
      function ask(name) {
        const answer = left.shift() ?? false
        guardsRun.push(`${name}: ${answer}`)
        return answer
      }
      function check(moment) {
        const ran = [guardsRun.length, actionsRun.length]
        const { verdicts, actions, doubt } = explainMoment(moment)
        expect([guardsRun.length, actionsRun.length]).toEqual(ran)
        // XState itself fails on a few of these charts.
        if (moment.after.status === 'error')
          return expect([doubt, verdicts, actions]).toEqual(['crash', [], []])
        // A guard above two regions can give each another answer, which no report of XState's shows.
        const isFickle = guardsRun.some(
          (run) => /always.*true/.test(run) && guardsRun.includes(run.replace('true', 'false')),
        )
        seen.moments++
        seen.doubts += Number(Boolean(doubt))
        if (doubt === 'unexpected') return expect([isFickle, verdicts, actions]).toEqual([true, [], []])
        const listed = verdicts.map(({ guard, isTrue }) => `${guard.name}: ${isTrue}`)
        if (doubt) expect([doubt, isSubsequence(listed, guardsRun)]).toEqual(['someGuards', true])
        else expect(listed).toEqual(guardsRun)
        expect(actions.map(({ name }) => name).filter((name) => !/^(count|raise)/.test(name))).toEqual(
          actionsRun,
        )
        seen.verdicts += verdicts.length
        seen.actions += actions.length
      }

      const { actor, track, send } = record(
        xstate,
        buildMachine(xstate, plan, { ask, note: (name) => actionsRun.push(name) }),
      )
      check(track.log[0])
      for (const [type, given] of later) {
        if (actor.getSnapshot().status !== 'active') break
        ;[left, guardsRun, actionsRun] = [[...given], [], []]
        send(type)
        check(track.log.at(-1))
      }
    })
    fc.assert(property, { seed: 1, numRuns: 1000 })
    // A log that doubted everything would pass too.
    expect(seen.doubts / seen.moments).toBeLessThan(0.2)
    expect(Math.min(seen.verdicts, seen.actions)).toBeGreaterThan(seen.moments)
  })

  const { createActor, createMachine } = xstate

  test('a restored actor has entered no state', () => {
    const machine = createMachine({
      initial: 'a',
      entry: () => {},
      states: { a: { always: { guard: () => false } } },
    })
    const { track } = record(xstate, machine, {
      snapshot: createActor(machine).start().getPersistedSnapshot(),
    })
    expect(explainMoment(track.log[0])).toEqual({ verdicts: [], actions: [], taken: [] })
  })

  test('an action that has no implementation is not said to have run', () => {
    const machine = createMachine({ entry: ['known', 'unknown'] }, { actions: { known() {} } })
    expect(explainMoment(record(xstate, machine).track.log[0]).actions).toMatchObject([
      { name: 'known' },
      { name: 'unknown', isMissing: true },
    ])
  })

  test('no guard is tried for a stop, or for an event that comes after it', () => {
    const machine = createMachine({ on: { '*': { guard: () => false, actions: () => {} } } })
    const { actor, track, send } = record(xstate, machine)
    actor.stop()
    expect(explainMoment(track.log.at(-1)).verdicts).toEqual([])
    expect(send('GO')).toEqual({ verdicts: [], actions: [], taken: [], refusal: { code: 'stopped' } })
  })

  test('an event that did nothing is refused, with its reason', () => {
    const door = createMachine(
      {
        initial: 'locked',
        on: { KICK: '.open' },
        states: {
          locked: {
            on: { UNLOCK: { guard: 'hasKey', target: 'open' }, KICK: {}, KNOCK: { actions: () => {} } },
          },
          open: { on: { CLOSE: 'locked' } },
        },
      },
      { guards: { hasKey: () => false } },
    )
    const { send } = record(xstate, door)
    expect(send('UNLOCK').refusal.verdicts.map(({ guard }) => guard.name)).toEqual(['hasKey'])
    expect(send('CLOSE').refusal).toEqual({ code: 'notTaken' })
    expect(send('KICK').refusal).toEqual({ code: 'ignored', state: 'locked' })
    expect(send('KNOCK').refusal).toBeUndefined()
  })

  test('timers, invoked actors, a history’s default and odd names are explained too', () => {
    const clock = new xstate.SimulatedClock()
    const machine = createMachine(
      {
        id: 'odd.one',
        initial: 'wait',
        states: {
          wait: { after: { 10: { target: 'box.last', actions: 'late' } } },
          box: {
            initial: 'a',
            states: {
              last: { type: 'history', target: '#far' },
              a: {},
              'b c': {
                id: 'far',
                entry: 'arrive',
                invoke: { src: createMachine({ type: 'final' }), onDone: { actions: 'thank' } },
              },
            },
          },
        },
      },
      { actions: { late() {}, arrive() {}, thank() {} } },
    )
    const { track } = record(xstate, machine, { clock })
    clock.increment(10)
    expect(track.log.map((moment) => explainMoment(moment).actions.map(({ name }) => name))).toEqual([
      [],
      ['late', 'arrive'],
      ['thank'],
    ])
  })
})
