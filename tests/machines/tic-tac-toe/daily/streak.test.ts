import { describe, expect, test } from 'vitest'
import { isClockBehind, listProgress } from '#machines/tic-tac-toe/daily/progress.ts'
import { moment, openDaily } from './support.ts'

/** Solves the puzzle that the device offers at each of these local times. */
async function solveAt(times, stored = {}) {
  for (const time of times) await openDaily(time, stored).solve()
  return stored
}

const streakAt = (time, stored) => openDaily(time, stored).streak()
const twoDays = () => solveAt(['2026-12-07', '2026-12-08'])

test('a streak lasts through the next day, and ends when a whole day is missed', async () => {
  const stored = await twoDays()
  expect(streakAt('2026-12-09T23:59', stored)).toEqual({ current: 2, best: 2 })
  expect(streakAt('2026-12-10T00:00', stored)).toEqual({ current: 0, best: 2 })
  expect(streakAt('2026-12-10', await solveAt(['2026-12-10'], stored))).toEqual({ current: 1, best: 2 })
})

test('an earlier day earns stars, but mends no streak', async () => {
  const daily = openDaily('2026-12-10', await twoDays())
  daily.actor.send({ type: 'CHOOSE_DAY', day: '2026-12-09' })
  await daily.solve()
  expect(daily.streak().current).toBe(0)
  expect(listProgress(['2026-12-09'], daily.stored, moment('2026-12-10'))).toMatchObject([
    { state: 'solvedLate', stars: 3 },
  ])
})

test('the solves of two devices make one streak', async () => {
  const merged = {
    ...(await solveAt(['2026-12-07', '2026-12-09'])),
    ...(await solveAt(['2026-12-08', '2026-12-09T18:00'])),
  }
  expect(streakAt('2026-12-10', merged).current).toBe(3)
  expect(streakAt('2026-12-11', merged).current).toBe(0)
})

describe('midnight', () => {
  test('leaves the puzzle on the screen, and it still counts', async () => {
    const daily = openDaily('2026-12-09T23:58', await twoDays())
    daily.tick('2026-12-10T00:20')
    expect([daily.context().attempt.day, daily.streak().current]).toEqual(['2026-12-09', 2])
    await daily.solve()
    expect(streakAt('2026-12-10', await solveAt(['2026-12-10'], daily.stored)).current).toBe(4)
  })

  test.each([
    ['2026-12-10T08:00', 3],
    ['2026-12-11T08:00', 0],
  ])('a puzzle begun before it and finished at %s leaves a streak of %i', async (time, current) => {
    const evening = openDaily('2026-12-09T23:58', await twoDays())
    await evening.play(evening.keys()[0])
    const later = openDaily(time, evening.stored)
    later.actor.send({ type: 'CHOOSE_DAY', day: '2026-12-09' })
    await later.solve()
    expect(later.streak().current).toBe(current)
  })
})

test.each([
  ['a day of 23 hours', '2027-03-27T23:50+01:00', '2027-03-28T23:50+02:00', '2027-03-29T00:05+02:00'],
  ['a day of 25 hours', '2027-10-30T00:05+02:00', '2027-10-31T23:55+01:00', '2027-11-01T23:55+01:00'],
  ['a flight east', '2026-12-07T08:00-05:00', '2026-12-08T23:00+01:00', '2026-12-09T09:00+09:00'],
  ['a flight west', '2026-12-07T00:10+09:00', '2026-12-08T23:50-08:00', '2026-12-09T09:00-10:00'],
  [
    'a date skipped at the date line',
    '2026-12-06T09:00-08:00',
    '2026-12-07T20:00-08:00',
    '2026-12-09T08:00+11:00',
  ],
])('%s keeps the streak', async (_, first, second, third) => {
  const stored = await solveAt([first, second])
  expect(streakAt(third, stored).current).toBe(2)
  expect(streakAt(third, await solveAt([third], stored)).current).toBe(3)
})

test('a date that the date line repeats counts once', async () => {
  const stored = await solveAt([
    '2026-12-07T09:00+13:00',
    '2026-12-08T09:00+13:00',
    '2026-12-07T22:00-10:00',
    '2026-12-08T09:00-10:00',
  ])
  expect(streakAt('2026-12-09T09:00-10:00', stored).current).toBe(2)
})

test('a journey does not excuse a day that was missed in both zones', async () => {
  expect(streakAt('2026-12-10T08:00+11:00', await solveAt(['2026-12-07T20:00-08:00'])).current).toBe(0)
})

describe('a wrong clock', () => {
  test.each(['2026-12-01', '1970-01-01'])(
    'set back to %s keeps the streak, and is pointed out',
    async (time) => {
      const stored = await twoDays()
      expect(streakAt(time, stored).current).toBe(2)
      expect([time, '2026-12-07'].map((each) => isClockBehind(stored, moment(each)))).toEqual([true, false])
    },
  )

  test('before the first day offers the first puzzle', () => {
    expect(openDaily('2001-01-01').context().attempt.day).toBe('2026-11-30')
  })

  test('set forward hides the streak only until it is put right', async () => {
    const stored = await twoDays()
    const ahead = openDaily('2027-12-07', stored)
    await ahead.play(ahead.keys()[0])
    expect([ahead.streak().current, streakAt('2026-12-09', stored).current]).toEqual([0, 2])
  })

  test.each(['2027-12-06', '2026-12-01', '1970-01-01'])(
    'that offered the puzzle of %s for a whole day costs nothing',
    async (time) => {
      const stored = await solveAt([time], await twoDays())
      expect(streakAt('2026-12-10', stored).current).toBe(2)
      expect(streakAt('2026-12-11', stored).current).toBeLessThan(2)
      expect(streakAt('2026-12-10', await solveAt(['2026-12-10'], stored)).current).toBe(3)
      expect(streakAt('2026-12-12', stored).current).toBe(0)
    },
  )

  test('that made today look like an earlier day lets it be earned again', async () => {
    const ahead = openDaily('2027-12-06', await twoDays())
    ahead.actor.send({ type: 'CHOOSE_DAY', day: '2026-12-09' })
    await ahead.solve()
    expect(streakAt('2026-12-09', await solveAt(['2026-12-09'], ahead.stored)).current).toBe(3)
  })
})
