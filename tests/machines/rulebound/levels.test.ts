import { describe, expect, it } from 'vitest'
import { levelNote } from '#games/rulebound/text/describe/game.ts'
import { playMove, readPosition, replay, startPosition } from '#machines/rulebound/engine/position.ts'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import { getBoard } from '#machines/rulebound/rules/level.ts'
import { getWord } from '#machines/rulebound/rules/things.ts'
import { WORDS } from '#machines/rulebound/rules/words.ts'
import { winWithout } from './idea.ts'

/** The words of every rule that is in force at some point of a level's solution. */
function wordsUsedIn(level) {
  const board = getBoard(level)
  const positions = [startPosition(board)]
  for (const move of level.solution) positions.push(playMove(board, positions.at(-1), move))
  return positions
    .flatMap((position) => readPosition(board, position).rules.flat())
    .map((kind) => getWord(kind).name)
}

describe('the built-in levels', () => {
  it('are at least twenty, in the order of their chapters', () => {
    expect(BUILT_IN_LEVELS.length).toBeGreaterThanOrEqual(20)
    // Best move counts are stored under these ids.
    expect(BUILT_IN_LEVELS.map(({ id }) => id)).toEqual([
      // First words
      ...'garden-gate hedge-trimmer change-of-heart stepping-stones over-to-you barge-pole'.split(' '),
      // Fire and ice
      ...'crossword hot-potato curling hot-foot right-on-time three-legged-race'.split(' '),
      // All change
      ...'instant-lawn be-yourself two-for-one nothing-to-win out-of-thin-air best-friends'.split(' '),
      // Last words
      ...'puddle-to-go now-you-see-it sleepwalker special-delivery poltergeist love-finds-a-way'.split(' '),
    ])
  })

  it('have ids, names and ideas of their own', () => {
    for (const getKey of [({ id }) => id, ({ name }) => name, ({ idea }) => [...idea].sort().join()]) {
      const keys = BUILT_IN_LEVELS.map(getKey)
      expect(keys).toEqual([...new Set(keys)])
    }
  })

  it('put every word in a rule', () => {
    expect(new Set(BUILT_IN_LEVELS.flatMap(wordsUsedIn))).toEqual(new Set(WORDS.map(({ name }) => name)))
  })
})

describe.each(BUILT_IN_LEVELS)('the level $id', (level) => {
  const board = getBoard(level)

  it('fits a phone', () => {
    expect(board.width).toBeLessThanOrEqual(13)
    expect(board.height).toBeLessThanOrEqual(10)
    expect(level.name.length).toBeLessThanOrEqual(22)
    expect(level.note.length).toBeLessThanOrEqual(90)
  })

  it('shows the same note that it writes to links and files', () => {
    expect(levelNote(level)).toBe(level.note)
  })

  it('is won on the last move of its solution', () => {
    const { position, played } = replay(board, level.solution)
    expect([position.outcome, played]).toEqual(['won', level.solution.length])
  })
})

describe('the search for a win that skips an idea', () => {
  // prettier-ignore
  const fenced = (gap) => ({ map: [
    'B12_w_F13',
    '.W..w....',
    'b1..w.f..',
    '.6..w....',
    `....${gap}....`,
  ] })

  it('finds the way through a gap in a wall', () => {
    expect(winWithout(fenced('w'), '-WALL IS STOP').type).toBe('impossible')
    expect(winWithout(fenced('.'), '-WALL IS STOP').type).toBe('solved')
  })

  it('finds the way round a rock', () => {
    const lane = (beside) => ({ map: ['B12_R15_F13', '___________', '..b.r..f...', `___${beside}_____`] })
    expect(winWithout(lane('._.'), '!PUSH').type).toBe('impossible')
    expect(winWithout(lane('...'), '!PUSH').type).toBe('solved')
  })

  it('finds a second way to win', () => {
    const field = (prize) => ({ map: ['B12_V13_F1.', '___________', `b.f.${prize}......`] })
    expect(winWithout(field('.'), '+FLAG IS WIN').type).toBe('impossible')
    expect(winWithout(field('v'), '+FLAG IS WIN').type).toBe('solved')
  })

  it('refuses an idea that does not fit the level', () => {
    expect(() => winWithout(fenced('w'), '+WALL IS STOP')).toThrow('does not fit')
  })
})
