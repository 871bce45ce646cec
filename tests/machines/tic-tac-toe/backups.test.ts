import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { ticTacToeBackups } from '#machines/tic-tac-toe/backups.ts'
import { isAhead, startLinkMatch } from '#machines/tic-tac-toe/match/link/game.ts'
import { readBackup } from '../app/support.ts'

const { mergeMatch, settleProfile } = ticTacToeBackups

test('the seat in an older backup is ignored, and its match by link is not', () => {
  const text = readFileSync('tests/fixtures/backup-v1-played.json', 'utf8')
  const saves = JSON.stringify(readBackup(text).saves)
  expect(text).toContain('"token"')
  expect(saves).not.toContain('"token"')
  expect(saves).toContain('"kind":"link"')
})

describe('two copies of a match', () => {
  const copy = (changes) => ({ ...startLinkMatch('classic', 'X', 'salt'), ...changes })

  test.each([
    ['more moves', { moves: [4, 0] }, { moves: [4], sent: 1 }],
    ['a later game', { game: 2, moves: [] }, { moves: [0, 3, 1, 4, 2], sent: 5, takebacks: 3 }],
    ['a sent move over an unsent one', { moves: [4], sent: 1 }, { moves: [8] }],
    ['more moves over many takebacks', { moves: [4, 0], sent: 1 }, { moves: [], takebacks: 5 }],
  ])('keep the one with %s, whichever is imported', (_, further, behind) => {
    for (const [own, offered] of [
      [copy(further), copy(behind)],
      [copy(behind), copy(further)],
    ]) {
      const merged = mergeMatch(own, offered)
      expect(merged).toMatchObject(further)
      expect(mergeMatch(merged, offered)).toEqual(merged)
      expect([isAhead(own, merged), isAhead(offered, merged)]).toEqual([false, false])
    }
  })

  test('keep the name that one has given the friend, and the moves of the other', () => {
    const [named, played] = [copy({ friendName: 'Sam', renames: 3 }), copy({ moves: [4, 0] })]
    for (const merged of [mergeMatch(named, played), mergeMatch(played, named)])
      expect(merged).toMatchObject({ friendName: 'Sam', moves: [4, 0] })
  })

  test('are not merged if one is the friend’s', () => {
    expect(mergeMatch(copy({}), copy({ mark: 'O', moves: [4, 0] }))).toBeUndefined()
  })
})

describe('the players, when the backup’s fields are the newer', () => {
  function settle(own, offered, hasResults = true) {
    const fill = (profile) => ({ firstSymbol: 'X', ...profile })
    const newest = fill({ ...own, ...offered })
    return settleProfile({ own: fill(own), offered: fill(offered), newest, hasResults })
  }
  const RENAMED = { names: ['Ann', 'Bo'], ids: [':X', ':O'] }

  test.each([
    ['who began with the other marks', {}, { firstSymbol: 'O' }],
    ['with the same names the other way round', { names: ['Ann', 'Bo'] }, { names: ['Bo', 'Ann'] }],
    ['with the same ids the other way round', RENAMED, { names: ['Cy', 'Di'], ids: [':O', ':X'] }],
    ['with the same names and other ids', { names: ['Ann', 'Bo'] }, RENAMED],
  ])('stay in their places against players %s', (_, own, offered) => {
    expect(settle(own, offered)).toEqual({ firstSymbol: 'X', ...own })
  })

  test('take other names without passing their scores on to them', () => {
    expect(settle(RENAMED, { names: ['Cy', 'Di'] })).toEqual({ names: ['Cy', 'Di'], firstSymbol: 'X' })
  })

  test('are the backup’s in a browser where nobody has played', () => {
    const offered = { ...RENAMED, firstSymbol: 'O' }
    expect(settle({ names: RENAMED.names }, offered, false)).toEqual(offered)
  })
})
