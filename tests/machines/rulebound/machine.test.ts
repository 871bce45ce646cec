import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BLANK_LEVEL } from '#machines/rulebound/editor.ts'
import { replay } from '#machines/rulebound/engine/position.ts'
import { ruleboundFormat } from '#machines/rulebound/format.ts'
import { movesSinceRestart, currentPosition } from '#machines/rulebound/history.ts'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import { getBoard } from '#machines/rulebound/rules/level.ts'
import { parseMap } from '#machines/rulebound/rules/map.ts'
import { WORDS } from '#machines/rulebound/rules/words.ts'
import { start } from './start.ts'

test('every level is played in turn, and the last leads to the map', () => {
  const game = start()
  for (const { id, solution } of BUILT_IN_LEVELS) {
    expect(game.context().level.id).toBe(id)
    game.play(solution)
    expect(game.state()).toBe('won')
    game.send('NEXT')
  }
  expect(game.state()).toBe('map')
  expect([...game.summary().wins.values()].map(({ best }) => best)).toEqual(
    BUILT_IN_LEVELS.map(({ solution }) => solution.length),
  )
})

test('a key that changes nothing adds no step, and a restart can be undone', () => {
  const game = start()
  game.open(['B12', 'b..'])
  game.play('lsdrr')
  game.send('RESTART', 'RESTART')
  expect(game.context().moves).toBe('rrx')
  game.send('UNDO', 'UNDO', 'REDO')
  expect([movesSinceRestart(game.context()), game.context().undone]).toEqual(['rr', 'x'])
})

test('with no YOU the game is stranded, unless something still moves', () => {
  const game = start()
  game.open(['B12', 'S14', 'bs.'])
  game.play('r')
  expect(game.state()).toBe('stranded')
  game.open(['K17', 'k..'])
  expect(game.state()).toEqual({ playing: 'unaided' })
})

test('an ending counts once however it is replayed, and never in practice', () => {
  const [{ solution }] = BUILT_IN_LEVELS
  const game = start()
  game.play(solution)
  game.send('UNDO', 'REDO', 'UNDO')
  game.play(solution.at(-1))
  expect(game.results.size).toBe(1)
  const again = game.reloaded()
  expect([again.state(), again.results.size]).toEqual(['won', 0])

  const watched = start()
  watched.send('PRACTICE')
  watched.play(solution[0])
  watched.send({ type: 'OPEN', level: BUILT_IN_LEVELS[0] })
  watched.play(solution.slice(1))
  expect([watched.state(), watched.results.size]).toEqual(['won', 0])
})

test('only a level that is under way and can still count accepts PRACTICE', () => {
  const game = start()
  expect(game.can('PRACTICE')).toBe(true)
  game.send('MAP')
  expect(game.can('PRACTICE')).toBe(false)
  game.send('NEW_GAME')
  game.play(BUILT_IN_LEVELS[0].solution)
  expect(game.can('PRACTICE')).toBe(false)
  game.send('NEXT', 'PRACTICE')
  expect(game.can('PRACTICE')).toBe(false)
})

test('an event that cannot be carried out is not accepted', () => {
  const game = start()
  expect(['r', 'q', 'rd', ''].map((move) => game.can({ type: 'MOVE', move }))).toEqual([
    true,
    false,
    false,
    false,
  ])
  game.play('r')
  game.send('EDIT')
  expect([62, 63, -1].map((cell) => game.can({ type: 'PAINT', cell }))).toEqual([true, false, false])
  expect([game.can('UNDO'), game.can('REDO')]).toEqual([false, false])
  game.send({ type: 'ERASE', cell: 0 })
  expect([game.can('UNDO'), game.can('REDO')]).toEqual([true, false])
})

test('a released save is written back as it was read', () => {
  const [{ settings, progress }] = JSON.parse(
    readFileSync('tests/fixtures/backup-v1-rulebound.json', 'utf8'),
  ).saves
  expect(start(ruleboundFormat.parseSave({ settings, progress }, 1)).save()).toEqual({ settings, progress })
})

test('an unfinished level waits, through other levels and a reload, as do the view and the screen', () => {
  const game = start()
  game.play(BUILT_IN_LEVELS[0].solution.slice(0, 3))
  game.send('UNDO', { type: 'OPEN', level: BUILT_IN_LEVELS[1] }, 'SWITCH_VIEW', 'MAP')
  const again = game.reloaded()
  expect(again.value()).toEqual({ screen: 'map', view: 'text' })
  again.send({ type: 'OPEN', level: BUILT_IN_LEVELS[0] }, 'REDO')
  expect(again.context().moves).toBe(BUILT_IN_LEVELS[0].solution.slice(0, 3))
})

test('a hint that comes after another move is dropped, and a failed one can be asked for again', async () => {
  const replies = []
  const game = start(undefined, () => new Promise((resolve, reject) => replies.push({ resolve, reject })))
  game.send('HINT')
  game.play(BUILT_IN_LEVELS[0].solution[0])
  replies[0].resolve({ type: 'impossible' })
  game.send('HINT')
  replies[1].reject(new Error('gone'))
  await game.reaches('failed')
  expect(game.context().hint).toBeNull()
  game.send('HINT')
  replies[2].resolve({ type: 'unknown' })
  await game.reaches('hinted')
  expect(game.state()).toEqual({ playing: 'hinted' })
})

test('the editor paints, undoes a whole stroke, tests and keeps', () => {
  const game = start()
  const draft = () => game.context().editor.draft
  game.send('EDIT')
  game.paint(9, { brush: 2 })
  game.paint(10, { brush: 2 }, true)
  game.send('UNDO')
  expect(draft().map).toEqual(BLANK_LEVEL.map)
  game.send('REDO')
  game.paint(10, { brush: 1, stacks: true })
  game.paint(9, { brush: 'turn' })
  game.paint(11, { brush: 'cut' })
  game.send({ type: 'RESIZE', width: 9, height: 4 })
  expect(draft().map).toEqual(['B12...F13', 'w![wk]_......', '.........', '..b...f..'])

  game.send('TEST')
  game.play('rrrr')
  game.send('NEXT', 'KEEP')
  game.send({ type: 'RENAME', name: 'Second' })
  game.keep()
  game.keep()
  const { kept, wins } = game.summary()
  expect([game.state(), wins.size, [...kept.values()]]).toMatchObject([
    'editor',
    0,
    [{ name: 'Second', solution: 'rrrr' }],
  ])
})

test('undo in the editor touches only the map', () => {
  const game = start()
  game.send('EDIT')
  game.paint(9, { brush: 2 })
  game.send({ type: 'RENAME', name: 'Walls' }, 'KEEP', 'UNDO')
  game.paint(10, { brush: 2 })
  game.keep()
  expect([...game.summary().kept.values()].map(({ name, map }) => `${name} ${map[1]}`)).toEqual([
    'Walls .w.......',
  ])
})

test('a second tab starts with the unfinished levels and the draft', () => {
  const game = start()
  game.send('EDIT', { type: 'RENAME', name: 'Draft' }, { type: 'OPEN', level: BUILT_IN_LEVELS[1] })
  game.play(BUILT_IN_LEVELS[1].solution[0])
  const second = start({ ...game.save(), progress: null })
  second.send({ type: 'OPEN', level: BUILT_IN_LEVELS[1] })
  expect(second.context()).toMatchObject({
    moves: BUILT_IN_LEVELS[1].solution[0],
    editor: { draft: { name: 'Draft' } },
  })
})

const SYMBOLS = [
  ...WORDS.map(({ symbol }) => symbol),
  ...'bkwrflgavsio',
  ...'1'.repeat(10),
  ...'.'.repeat(30),
]
const row = fc
  .array(fc.constantFrom(...SYMBOLS), { minLength: 7, maxLength: 7 })
  .map((cells) => cells.join(''))
const anyMap = fc
  .tuple(
    fc.constantFrom('B12.K17', 'B12.I1~', 'B12.E1R', 'B12.G10'),
    fc.array(row, { minLength: 4, maxLength: 4 }),
  )
  .map(([rules, rows]) => [rules, ...rows, 'bk.i.g.'])

test('any moves followed by as many undos restore the state exactly, and redos bring each back', () => {
  let longest = 0
  const steps = fc.array(fc.constantFrom(...'udlrudlrudlrs'.repeat(12), 'RESTART'), {
    maxLength: 260,
    size: 'max',
  })
  fc.assert(
    fc.property(anyMap, steps, (map, steps) => {
      const game = start()
      game.open(map)
      const stateNow = () => JSON.stringify([game.value(), currentPosition(game.context())])
      const states = [stateNow()]
      for (const step of steps) {
        game.send(step === 'RESTART' ? step : { type: 'MOVE', move: step })
        if (game.context().moves.length === states.length) states.push(stateNow())
      }
      const line = movesSinceRestart(game.context())
      longest = Math.max(longest, line.length)
      expect(currentPosition(game.context())).toEqual(replay(parseMap(map), line).position)
      for (const state of states.toReversed().slice(1)) expect((game.send('UNDO'), stateNow())).toBe(state)
      expect([...currentPosition(game.context()).things]).toEqual(getBoard({ map }).things)
      for (const state of states.slice(1)) expect((game.send('REDO'), stateNow())).toBe(state)
    }),
    { seed: 1, numRuns: 60 },
  )
  expect(longest, 'some line should pass a checkpoint').toBeGreaterThan(100)
})
