import { test } from 'vitest'
import { compareWithBruteForce } from './bruteForce.ts'
import { proveDay, PUZZLES } from './proveDay.ts'
import { compareRandomPositions } from './randomPositions.ts'

test.each([...PUZZLES.keys()])('the puzzle of day %i is proved', proveDay)

test.each([
  ['4x4x3', 10, 3, 100],
  ['5x5x4', 12, 3, 200],
  ['5x5x4', 10, 4, 150],
  ['7x4x4', 10, 4, 300],
  ['8x8x5', 20, 3, 60],
  ['ultimate', 12, 4, 60],
])('the proof agrees with brute force on %s, with %i open squares and %i moves', compareRandomPositions)

const SHORT = PUZZLES.filter(({ board, winIn }) => winIn <= (board === 'ultimate' ? 3 : 2))

test.each(SHORT)('brute force agrees with short puzzle %#, a win in $winIn on $board', (puzzle) => {
  compareWithBruteForce(puzzle)
})
