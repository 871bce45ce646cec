import { expect, test } from 'vitest'
import { createActor, fromPromise } from 'xstate'
import { toOwnLevel } from '#machines/rulebound/files.ts'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import { ruleboundMachine } from '#machines/rulebound/machine.ts'
import { ownLevelsMachine } from '#machines/rulebound/own-levels.ts'

const [FIRST, SECOND] = BUILT_IN_LEVELS.slice(0, 2).map((level) => toOwnLevel(level))

const settle = () => new Promise((resolve) => setImmediate(resolve))

/** Opens the level map. A file is a function that gives its contents. */
function openMap() {
  const ownLevels = ownLevelsMachine.provide({
    actors: { readLevels: fromPromise(async ({ input }) => input()) },
  })
  const game = createActor(ruleboundMachine.provide({ actors: { ownLevels } }), { input: { salt: 'salt' } })
  const stored = []
  game.on('result', ({ data }) => stored.push(data))
  game.start().send({ type: 'MAP' })
  return { game, stored, own: game.getSnapshot().children.ownLevels }
}

test('an import counts the new levels, and carries on through a removal and behind another screen', async () => {
  const { game, own, stored } = openMap()
  const file = () => ({ levels: [FIRST, SECOND], leftOut: [] })
  own.send({ type: 'IMPORT', file, library: new Map([[FIRST.id, FIRST]]) })
  own.send({ type: 'REMOVE', name: 'Old', levels: [{ id: 'old' }] })
  game.send({ type: 'EDIT' })
  await settle()
  expect(stored).toMatchObject([{ drop: ['old'] }, { keep: [FIRST, SECOND] }])
  expect(own.getSnapshot()).toMatchObject({
    value: { ready: 'storing' },
    context: { report: { added: 1, known: 1 } },
  })
  own.send({ type: 'LIBRARY_CHANGED' })
  expect(own.getSnapshot().value).toEqual({ ready: 'changed' })
})

test('a file that cannot be read stores nothing', async () => {
  const { own, stored } = openMap()
  own.send({ type: 'IMPORT', file: () => JSON.parse('<html>'), library: new Map() })
  await settle()
  expect([own.getSnapshot().value, own.getSnapshot().context.report.code, stored]).toEqual([
    { ready: 'idle' },
    'importFailed',
    [],
  ])
})

test('a removal is reported with its levels, which can be put back after the map has been left', () => {
  const { game, own, stored } = openMap()
  own.send({ type: 'REMOVE', name: 'Both', levels: [FIRST, SECOND] })
  const { name, levels } = own.getSnapshot().context.report
  game.send({ type: 'EDIT' })
  game.send({ type: 'MAP' })
  own.send({ type: 'PUT_BACK', name, levels })
  expect(stored).toMatchObject([{ drop: [FIRST.id, SECOND.id] }, { keep: [FIRST, SECOND] }])
  expect(own.getSnapshot().context.report).toMatchObject({ code: 'restored', name: 'Both' })
})

test('a file that is chosen while another is read waits its turn', async () => {
  const { own, stored } = openMap()
  for (const level of [FIRST, SECOND])
    own.send({ type: 'IMPORT', file: () => ({ levels: [level], leftOut: [] }), library: new Map() })
  await settle()
  expect(stored).toMatchObject([{ keep: [FIRST] }, { keep: [SECOND] }])
})
