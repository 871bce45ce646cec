import { expect, test } from 'vitest'
import { changedFields, mergeFields, toFields, toProfile } from '#machines/core/profile.ts'
import { BLANK_LEVEL } from '#machines/rulebound/editor.ts'
import { ruleboundFormat } from '#machines/rulebound/format.ts'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import { start } from './start.ts'

const { profile } = ruleboundFormat
const [first, second] = BUILT_IN_LEVELS
const fieldsOf = (game) => profile.extract(game.save())
const follow = (game, other) =>
  game.send({ type: 'PROFILE', save: profile.insert(game.save(), fieldsOf(other)) })

test('a blank draft is no part of the profile, and each unfinished level is a field', () => {
  const game = start()
  expect(fieldsOf(game)).toEqual({ view: 'picture' })
  game.play(first.solution[0])
  game.send({ type: 'OPEN', level: second })
  game.play(second.solution[0])
  game.send('EDIT', { type: 'RENAME', name: 'Mine' })
  expect(Object.keys(fieldsOf(game))).toEqual(['view', 'draft', `parked:${first.id}`, `parked:${second.id}`])
  expect(profile.insert(profile.insert(game.save(), {}), fieldsOf(game))).toEqual(game.save())
})

test('a tab follows another without losing its level or writing anything back', () => {
  const [idle, busy] = [start(), start()]
  idle.play(first.solution[0])
  busy.play(first.solution.slice(0, 3))
  busy.send('SWITCH_VIEW', 'EDIT', { type: 'RENAME', name: 'Mine' })
  follow(idle, busy)
  expect(idle.context()).toMatchObject({ moves: first.solution[0], editor: { draft: { name: 'Mine' } } })
  expect(idle.value()).toEqual({ screen: { level: { playing: 'unaided' } }, view: 'text' })
  idle.send({ type: 'OPEN', level: second })
  expect(changedFields(fieldsOf(busy), fieldsOf(idle))).toEqual({})
})

test('undo cannot bring back a map that another tab has drawn over', () => {
  const [idle, busy] = [start(), start()]
  idle.send('EDIT', { type: 'ERASE', cell: 0 })
  busy.send('EDIT', { type: 'ERASE', cell: 1 })
  follow(idle, busy)
  expect(idle.can('UNDO')).toBe(false)
})

test('the newest draft wins a merge, and every other distinct one is recovered', () => {
  const incoming = ['Old', 'Old', 'Middle', 'New', 'New', BLANK_LEVEL.name].flatMap((name, at) => {
    const game = start()
    game.send('EDIT', { type: 'RENAME', name })
    return [...toFields(fieldsOf(game), { version: 1, at })]
  })
  const game = start(profile.insert(start().save(), toProfile(mergeFields(new Map(), incoming, profile))))
  const { editor, recovered } = game.reloaded().context()
  expect([editor.draft, ...recovered].map(({ name }) => name)).toEqual(['New', 'Middle', 'Old'])
})

test('winning the test of an earlier drawing does not solve the draft', () => {
  const game = start()
  game.send('EDIT', 'TEST', 'EDIT', { type: 'ERASE', cell: 0 }, 'NEW_GAME')
  game.play('rrrr')
  expect([game.state(), game.context().editor.draft.solution]).toEqual(['won', undefined])
})
