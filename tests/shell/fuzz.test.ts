import { expect, test, vi } from 'vitest'
import { pick, seededRandom } from '#machines/core/random.ts'
import { findGuide, guideFor } from '#shell/panel/guides.ts'
import { startApp } from '../machines/app/start.ts'
import { GAMES, settle, startGame } from './support.ts'

// The registry brings the games' views, which need a browser.
vi.mock('#games/registry.ts', () => ({ loadedGame: () => ({ dialogs: { words: {} } }) }))

const EVENTS_A_RUN = 1500

const ODD_TYPES = [
  '*',
  'NONSENSE',
  '__proto__',
  'constructor',
  'xstate.stop',
  'xstate.init',
  'xstate.error.actor.coach',
]
const ODD_VALUES = [
  null,
  true,
  -1,
  0.5,
  1e99,
  '',
  ' ',
  'ß',
  '__proto__',
  'x'.repeat(500),
  [],
  {},
  [null],
  { length: 2 },
]
const LIKELY_VALUES = [
  ...[0, 1, 2, 3, 4, 5, 9, 55, 64, 1000, false],
  ...['a', 'e', 'h8', 'up', 'r', 'erase', 'cut', 'X', 'O', 'easy', 'friend', 'computer', 'dark', 'example'],
  ...[
    'classic',
    'ultimate',
    'gomoku',
    '4x4x3',
    'moves=5,1',
    'board=gomoku&moves=h8',
    ['ada', 'bo'],
    ['cat', '1'],
  ],
]

/** Mostly of the right shape, so that some are accepted, with now and then a field wrong, missing or added. */
function makeFields(entries, random) {
  const names = [
    ...Object.keys(entries),
    ...(random() < 0.05 ? [pick(['game', 'save', 'ownLevels'], random)] : []),
  ]
  const chance = names.length > 2 ? 0.3 : 0.9
  function makeValue(schema) {
    if (random() < 0.15) return pick(ODD_VALUES, random)
    return schema?.entries ? makeFields(schema.entries, random) : pick(LIKELY_VALUES, random)
  }
  return Object.fromEntries(
    names.filter(() => random() < chance).map((name) => [name, makeValue(entries[name])]),
  )
}

/** Makes any later change in place throw, which crashes the actor that tries it. */
function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return
  if (value instanceof Map || value instanceof Set)
    for (const method of ['set', 'add', 'delete', 'clear']) value[method] = () => expect.unreachable(method)
  else if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return
  Object.freeze(value)
  for (const inside of value.values instanceof Function ? value.values() : Object.values(value))
    freeze(inside)
}

/** The panel runs guards to dim its buttons, so they must give one answer and send nothing. */
function expectPureGuards(actor, event) {
  const snapshot = actor.getSnapshot()
  const heard = []
  const { unsubscribe } = actor.system.inspect((inspected) => heard.push(inspected.type))
  expect(snapshot.can(event)).toBe(snapshot.can(event))
  unsubscribe()
  expect(heard).toEqual([])
}

/** Types events to the actors, with some of the offered ones between them to get further into the chart. */
async function fuzz(listActors, check) {
  const random = seededRandom(1)
  const counts = { accepted: 0, refused: 0 }
  for (let count = 0; count < EVENTS_A_RUN; count++) {
    const actor = pick(listActors(), random)
    const guide = guideFor(actor)
    const snapshot = actor.getSnapshot()
    const type = pick(random() < 0.05 ? ODD_TYPES : snapshot.machine.events, random)
    const { payloads = {} } = findGuide(snapshot)
    const typed = {
      type,
      ...makeFields(Object.hasOwn(payloads, type) ? payloads[type](snapshot) : {}, random),
    }
    const samples = Object.hasOwn(guide.samples, type) ? guide.samples[type](snapshot) : []
    let event
    try {
      event = guide.readEvent(typed, snapshot)
      counts.accepted++
    } catch (error) {
      expect(error.constructor).toBe(Error)
      expect(error.message).toContain(type)
      expect(error.message).not.toMatch(/Invalid|undefined/)
      counts.refused++
      event = samples.length > 0 ? pick(samples, random).event : undefined
    }
    for (const each of listActors()) freeze(each.getSnapshot().context)
    if (event) {
      expectPureGuards(actor, event)
      guide.send(event)
    }
    if (count % 5 === 0) await settle()
    expect(actor.getSnapshot().status, JSON.stringify(typed)).not.toBe('error')
    check()
  }
  expect(Math.min(counts.accepted, counts.refused)).toBeGreaterThan(EVENTS_A_RUN / 20)
}

test.each(Object.keys(GAMES))('no typed event stops %s or its children, or spoils its save', async (id) => {
  const { actor, recorder, game, save } = await startGame(id)
  await fuzz(
    () => [
      actor,
      actor,
      ...[...recorder.tracks]
        .filter(({ machine, snapshot }) => machine && snapshot.status === 'active')
        .map(({ actor }) => actor),
    ],
    () => {
      expect(actor.getSnapshot().status).toBe('active')
      const crashed = [...recorder.tracks].filter(
        ({ machine, snapshot }) => machine && snapshot.status === 'error',
      )
      expect(crashed.map(({ snapshot }) => snapshot.error)).toEqual([])
      const stored = JSON.parse(JSON.stringify(save()))
      expect(stored).toMatchObject(game.format.parseSave(stored, game.format.version))
    },
  )
})

test('no typed event stops the app', async () => {
  const { app } = await startApp()
  await fuzz(
    () => [app],
    () => expect(app.getSnapshot().status).toBe('active'),
  )
})
