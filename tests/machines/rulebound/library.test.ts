import { expect, test } from 'vitest'
import { BLANK_LEVEL } from '#machines/rulebound/editor.ts'
import { formatLink, parseLink, toOwnLevel } from '#machines/rulebound/files.ts'
import { groupBySet, nameCopy } from '#machines/rulebound/library.ts'
import { mapId } from '#machines/rulebound/rules/level.ts'
import { start } from './start.ts'

const rink = toOwnLevel({ id: '', name: 'Rink', map: ['B12', 'F13', 'b.f'] })
const keep = (...levels) => ({ type: 'KEEP_LEVELS', levels })
const keptNames = (game) => [...game.summary().kept.values()].map(({ name }) => name)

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
  game.send({ type: 'RENAME', name: 'Pond' }, 'KEEP')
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
  game.send({ type: 'LOAD', level: draft }, 'KEEP')
  expect([keptNames(game), game.context().recovered]).toEqual([[draft.name], []])
})

test('a kept level that was only tested takes its solution, and leaves no draft', () => {
  const game = start()
  game.send(keep(rink), 'EDIT', { type: 'LOAD', level: rink }, 'TEST')
  game.play('rr')
  game.send('NEXT', { type: 'LOAD', level: BLANK_LEVEL, original: rink })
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
  expect(groupBySet(game.summary().kept).map(({ name, levels }) => [name, levels.length])).toEqual([
    [undefined, 1],
    ['New', 1],
    ['Old', 1],
  ])
})
