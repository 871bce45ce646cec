import { expect, test } from 'vitest'
import { createActor, createMachine, emit } from 'xstate'
import { followDescendants } from '#actors/descendants.ts'

const grandchild = createMachine({
  entry: emit({ type: 'cue', cue: 'pop' }),
  on: { WIN: { actions: emit({ type: 'cue', cue: 'win' }) } },
})
const child = createMachine({ invoke: { id: 'grandchild', src: grandchild } })
const game = createMachine({
  initial: 'alone',
  states: {
    alone: { on: { OPEN: 'open' } },
    open: { invoke: { id: 'child', src: child }, on: { CLOSE: 'alone' } },
  },
})

test('a descendant that starts later is heard from its first moment, until the listening ends', () => {
  const actor = createActor(game).start()
  const heard = []
  let changes = 0
  const stop = followDescendants(actor, {
    onEmitted: ({ cue }) => heard.push(cue),
    onChange: () => changes++,
  })
  actor.send({ type: 'OPEN' })
  expect(heard).toEqual(['pop'])

  changes = 0
  actor.getSnapshot().children.child.getSnapshot().children.grandchild.send({ type: 'WIN' })
  expect([heard, changes]).toEqual([['pop', 'win'], 1])

  stop()
  actor.send({ type: 'CLOSE' })
  actor.send({ type: 'OPEN' })
  expect([heard, changes]).toEqual([['pop', 'win'], 1])
})
