import { describe, expect, it } from 'vitest'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import { getBoard } from '#machines/rulebound/rules/level.ts'
import { exhaust, winWithout } from './idea.ts'

// These proofs search every position of every level, so they run apart from the other tests: `npm run test:levels`.
describe.each(BUILT_IN_LEVELS)('the level $id', (level) => {
  it('has no shorter solution', () => {
    expect(exhaust(getBoard(level)).moves).toHaveLength(level.solution.length)
  })

  it('cannot be won without any part of its idea', () => {
    expect(level.idea).not.toHaveLength(0)
    for (const part of level.idea) expect(winWithout(level, part), part).toEqual({ type: 'impossible' })
  })
})
