import { expect, test } from 'vitest'
import { createActor } from 'xstate'
import { reloadHolds } from '#actors/holds.ts'
import { cardKeeper } from '#games/choices/admin/cardKeeper.ts'

test('an update waits for login cards, even after their chart has stopped, until they are put away', async () => {
  const first = createActor(cardKeeper, { input: 'teacher' }).start()
  first.send({ type: 'KEEP', cards: [{ username: 'ada', password: 'secret' }] })
  first.stop()
  const holds = [...reloadHolds]
  expect(holds).toHaveLength(1)
  createActor(cardKeeper, { input: 'teacher' }).start().send({ type: 'KEEP', cards: [] })
  await Promise.all(holds)
  expect(reloadHolds.size).toBe(0)
})
