import { expect, test } from 'vitest'
import { createActor, fromPromise, waitFor } from 'xstate'
import { ticTacToeStatistics } from '#machines/tic-tac-toe/statistics.ts'
import { listChoices, matches, type Filter } from '#machines/tic-tac-toe/past/filter.ts'
import { PAGE, pastGamesMachine, type Found, type Search } from '#machines/tic-tac-toe/past/machine.ts'
import type { Level, Player } from '#machines/tic-tac-toe/players.ts'
import { replayResult, toResult, type Finished } from '#machines/tic-tac-toe/result.ts'

const person = (name: string, role: 'first' | 'second' | 'you'): Player => ({ id: `:${name}`, name, role })
const computer = (level: Level): Player => ({ id: level, name: '', role: level })

const X_WON: Finished = {
  board: 'classic',
  first: 'X',
  moves: '1,4,2,5,3',
  X: person('Ada', 'first'),
  O: person('easy', 'second'),
  winner: 'X',
  assisted: false,
}

const GAMES = {
  friends: X_WON,
  won: { ...X_WON, O: computer('easy'), assisted: true },
  lost: { ...X_WON, board: '4x3x3', moves: 'a1,a2,b1,b2,c1', X: computer('best'), O: person('', 'you') },
  tied: { ...X_WON, first: 'O', moves: '1,2,3,5,4,6,8,7,9', O: person('Grace', 'second'), winner: null },
  resigned: { ...X_WON, moves: '5', winner: 'O', resigned: 'X' },
} satisfies Record<string, Finished>

const labelFor = (data: Finished): string => ticTacToeStatistics.label?.(data) ?? ''

test.each<[Filter, string[]]>([
  [{}, ['friends', 'won', 'lost', 'tied', 'resigned']],
  [{ board: '4x3x3' }, ['lost']],
  [{ opponent: 'friend' }, ['friends', 'tied', 'resigned']],
  [{ opponent: 'computer' }, ['won', 'lost']],
  [{ opponent: 'easy' }, ['won']],
  [{ opponent: ':easy' }, ['friends', 'resigned']],
  [{ ending: 'beatComputer' }, ['won']],
  [{ ending: 'lostToComputer' }, ['lost']],
  [{ ending: 'O' }, ['resigned']],
  [{ ending: 'tie' }, ['tied']],
  [{ board: 'classic', opponent: ':Ada', ending: 'X' }, ['friends', 'won']],
])('the filter %j lets through %j', (filter, expected) => {
  const passed = Object.entries(GAMES).filter(([, data]) => matches(filter, labelFor(data)))
  expect(passed.map(([name]) => name)).toEqual(expected)
})

test('the filters offer the boards that were played and the people with a name, but nothing damaged', () => {
  const damaged = ['[', labelFor({ ...X_WON, board: 'chess' })]
  expect(listChoices([...Object.values(GAMES).map(labelFor), ...damaged])).toEqual({
    boards: ['classic', 'misere', 'ultimate', 'gomoku', '4x3x3'],
    names: ['Ada', 'easy', 'Grace'],
  })
})

test.each(Object.entries(GAMES))(
  'the game "%s" is replayed as it ended, and cannot count again',
  (id, data) => {
    const parsed = ticTacToeStatistics.parseResult(data, ticTacToeStatistics.version, id)
    const round = replayResult({ id, data: parsed })
    expect(toResult(round, parsed).data).toEqual(data)
    expect(round.eligible).toBe(false)
  },
)

function openList(find: (search: Search) => Partial<Found>) {
  const none: Found = { games: [], total: 0, hasGames: true, choices: listChoices([]), isComplete: true }
  const findGames = fromPromise<Found, Search>(async ({ input }) => ({ ...none, ...find(input) }))
  const list = createActor(pastGamesMachine.provide({ actors: { findGames } }), {
    input: { filter: {} },
  }).start()
  const reaches = (state: 'listed' | 'failed') => waitFor(list, (snapshot) => snapshot.matches(state))
  return { list, reaches }
}

test('the list searches until it has seen every game, and grows only while there are more', async () => {
  let steps = 0
  const { list, reaches } = openList(({ limit }) => ({
    games: Array(Math.min(limit, PAGE + 1)).fill({ id: 'a', at: 0, data: X_WON }),
    total: PAGE + 1,
    isComplete: ++steps >= 3,
  }))
  await reaches('listed')
  expect(steps).toBe(3)
  list.send({ type: 'MORE' })
  const snapshot = await reaches('listed')
  expect(snapshot.context.found?.games).toHaveLength(PAGE + 1)
  expect(snapshot.can({ type: 'MORE' })).toBe(false)
})

test('a failed search can be tried again', async () => {
  let tries = 0
  const { list, reaches } = openList(() => {
    if (++tries === 1) throw new Error('The disk is busy.')
    return { total: 7 }
  })
  await reaches('failed')
  list.send({ type: 'RETRY' })
  expect((await reaches('listed')).context.found?.total).toBe(7)
})
