import { expect, test } from 'vitest'
import { BLANK_LEVEL } from '#machines/rulebound/editor.ts'
import { formatLink, parseLink, toOwnLevel } from '#machines/rulebound/files.ts'
import { groupBySet, nameCopy, withBestSolution } from '#machines/rulebound/library.ts'
import { mapId } from '#machines/rulebound/rules/level.ts'
import { ruleboundStatistics } from '#machines/rulebound/statistics.ts'
import { start } from './start.ts'

const rink = toOwnLevel({ id: '', name: 'Rink', map: ['B12', 'F13', 'b.f'] })
const keep = (...levels) => ({ type: 'KEEP_LEVELS', levels })
const keptNames = (game) => [...game.summary().kept.values()].map(({ name }) => name)
/** The kept levels as Export levels writes them. */
function exported(game, draft = BLANK_LEVEL) {
  const { kept, solutions } = game.summary()
  return [...kept.values()].map((level) => withBestSolution(level, solutions, draft))
}
const removedLevels = (game) => [...game.summary().removed.values()]

test.each([
  ['today', rink],
  ['by the first release', { ...rink, id: mapId(rink) }],
])('a link neither renames nor doubles a level that was kept %s', (_, level) => {
  const game = start()
  game.send(keep({ ...level, solution: 'rr' }))
  for (const name of ['Rink', 'Pond']) game.send(keep(parseLink(formatLink({ ...rink, name }))))
  expect(keptNames(game)).toEqual(['Rink', 'Pond'])
  expect(game.summary().kept.get(level.id).solution).toBe('rr')
})

test('wins and unfinished moves are stored under the map, as the first release stored them', () => {
  const game = start()
  game.send({ type: 'OPEN', level: rink })
  game.play('r')
  game.send({ type: 'OPEN', level: toOwnLevel({ ...rink, name: 'Renamed' }) })
  game.play('r')
  expect([...game.summary().wins.keys()]).toEqual([mapId(rink)])
})

test('a copy leaves the original, and Keep then replaces only the copy', () => {
  const game = start()
  game.send(keep(rink), 'EDIT', { type: 'LOAD', level: rink })
  game.send({ type: 'KEEP', copyName: nameCopy(game.summary().kept, rink) })
  expect(keptNames(game)).toEqual(['Rink', 'Rink 2'])
  game.send({ type: 'RENAME', name: 'Pond' })
  game.keep()
  expect(keptNames(game)).toEqual(['Rink', 'Pond'])
})

test.each([
  { type: 'RENAME', name: 'Pond' },
  { type: 'ERASE', cell: 0 },
])('a draft with an unkept $type is set aside, and can be taken up again', (change) => {
  const game = start()
  game.send(keep(rink), 'EDIT', { type: 'LOAD', level: rink }, change)
  const { draft } = game.context().editor
  game.send({ type: 'LOAD', level: BLANK_LEVEL, original: rink })
  expect([keptNames(game), game.reloaded().context().recovered]).toEqual([['Rink'], [draft]])
  game.send({ type: 'LOAD', level: draft })
  game.keep()
  expect([keptNames(game), game.context().recovered]).toEqual([[draft.name], []])
})

test('a draft with another name and another map is a new level, in no set', () => {
  const game = start()
  const imported = { ...rink, set: 'Winter' }
  game.send(keep(imported), 'EDIT', { type: 'LOAD', level: imported }, 'MAP', 'EDIT')
  game.send({ type: 'ERASE', cell: 0 }, { type: 'RENAME', name: 'Pond' })
  game.keep()
  expect([...game.summary().kept.values()]).toMatchObject([imported, { name: 'Pond', set: undefined }])
})

test('every version that Keep has replaced can be put back beside the latest', () => {
  const game = start()
  game.send(keep(rink), 'EDIT', { type: 'LOAD', level: rink })
  for (const cell of [0, 1]) {
    game.send({ type: 'ERASE', cell })
    game.keep()
  }
  expect(removedLevels(game).map(({ map }) => map[0])).toEqual(['B12', '.12'])
  game.send(keep(...removedLevels(game)))
  expect([keptNames(game), removedLevels(game)]).toEqual([['Rink', 'Rink', 'Rink'], []])
})

test('a level and a recovered draft are both whole after their removal', () => {
  const game = start()
  const solved = { ...rink, set: 'Winter', solution: 'rr' }
  game.send(keep(solved), 'EDIT', { type: 'ERASE', cell: 0 })
  const draft = toOwnLevel(game.context().editor.draft)
  game.send({ type: 'LOAD', level: BLANK_LEVEL }, 'MAP', {
    type: 'REMOVE_LEVELS',
    ids: [solved.id, draft.id],
  })
  expect([keptNames(game), game.context().recovered, removedLevels(game)]).toEqual([[], [], [solved, draft]])
})

test('a summary that was cached without the removed levels is refused, so that it is worked out again', () => {
  expect(() => ruleboundStatistics.parseSummary({ wins: new Map(), kept: new Map() })).toThrow('removed')
})

test.each([
  ['today', rink],
  ['by the first release', { ...rink, id: mapId(rink) }],
])('a level that was kept %s takes its solution the moment that its test is won', (_, level) => {
  const game = start()
  game.send(keep(level), 'EDIT', { type: 'LOAD', level }, 'TEST')
  game.play('rr')
  expect(exported(game)).toEqual([{ ...level, solution: 'rr' }])
  expect(game.summary().wins.size).toBe(0)
})

test('winning a test keeps no level that was not kept', () => {
  const game = start()
  game.send(keep(rink), 'EDIT', { type: 'LOAD', level: rink }, 'MAP', {
    type: 'REMOVE_LEVELS',
    ids: [rink.id],
  })
  game.send('EDIT', 'TEST')
  game.play('rr')
  expect(keptNames(game)).toEqual([])
})

test('a kept level takes the shortest win in play as its solution', () => {
  const game = start()
  game.send(keep(rink), { type: 'OPEN', level: rink })
  for (const moves of ['rlrr', 'rr', 'rlrlrr']) {
    game.play(moves)
    game.send('RESTART')
  }
  expect(exported(game)).toMatchObject([{ solution: 'rr' }])
})

test('a win in play outlasts the renaming of a draft that was opened before it', () => {
  const game = start()
  game.send(keep(rink), 'EDIT', { type: 'LOAD', level: rink }, { type: 'OPEN', level: rink })
  game.play('rr')
  game.send('EDIT', { type: 'RENAME', name: 'Pond' })
  game.keep()
  expect(exported(game)).toMatchObject([{ name: 'Pond', solution: 'rr' }])
})

test('keeping a draft after a longer test leaves the shorter solution', () => {
  const game = start()
  const solved = { ...rink, solution: 'rr' }
  game.send(keep(solved), 'EDIT', { type: 'LOAD', level: solved }, 'TEST')
  game.play('rlrr')
  game.send('NEXT')
  game.keep()
  expect(exported(game)).toEqual([solved])
})

test.each([
  ['wins', 'rr', 'rr'],
  ['does not win', 'l', undefined],
])('a solution that only the stored draft holds is replayed for export, and %s', (_, stored, solution) => {
  const game = start()
  game.send(keep({ ...rink, id: mapId(rink) }))
  expect(exported(game, { ...rink, solution: stored })).toMatchObject([{ solution }])
})

test('a redrawn draft does not take the solution of the level that it was opened from', () => {
  const game = start()
  game.send(
    keep({ ...rink, solution: 'rr' }),
    'EDIT',
    { type: 'LOAD', level: rink },
    { type: 'ERASE', cell: 0 },
  )
  const { draft } = game.context().editor
  expect(withBestSolution(draft, game.summary().solutions, BLANK_LEVEL).solution).toBeUndefined()
})

test('a kept level takes the solution of a stored draft that is replaced', () => {
  const game = start()
  game.send(keep(rink), 'EDIT', { type: 'LOAD', level: { ...rink, solution: 'rr' } })
  game.send({ type: 'LOAD', level: BLANK_LEVEL, original: rink })
  expect([game.summary().kept.get(rink.id).solution, game.context().recovered]).toEqual(['rr', []])
})

test('a solution that does not win is not kept', () => {
  const game = start()
  game.send('EDIT', { type: 'LOAD', level: { ...rink, solution: 'llll' } }, 'KEEP')
  expect(game.summary().kept.get(rink.id).solution).toBeUndefined()
})

test('sets are listed newest first, and a level stays in the set that it came in', () => {
  const game = start()
  const inSet = (set, name) => toOwnLevel({ ...rink, name, set })
  game.send(keep(inSet('Old', 'a')), keep(rink), keep(inSet('New', 'a'), inSet('New', 'b')))
  expect(groupBySet(game.summary().kept.values()).map(({ name, levels }) => [name, levels.length])).toEqual([
    [undefined, 1],
    ['New', 1],
    ['Old', 1],
  ])
})
