import { expect, test } from 'vitest'
import { hangmanMachine } from '#machines/hangman/machine.ts'
import { typingMachine } from '#machines/typing/machine.ts'
import { moleMachine } from '#machines/whack-a-mole/machine.ts'
import { wheelMachine } from '#machines/wheel/machine.ts'
import { start } from './support.ts'

test.each([
  ['Hangman', hangmanMachine, 'START'],
  ['Typing', typingMachine, 'START'],
  ['Whack-a-Mole', moleMachine, 'START'],
  ['the wheel', wheelMachine, 'SPIN'],
])('%s accepts PRACTICE only during an eligible round', (_, machine, begin) => {
  const game = start(machine)
  const acceptsAfter = (type) => {
    game.send(type)
    return game.snapshot().can({ type: 'PRACTICE' })
  }
  const accepted = ['PRACTICE', begin, 'PAUSE', 'PRACTICE', 'NEW_GAME', begin, 'END_PLAY'].map(acceptsAfter)
  expect(accepted).toEqual([false, true, true, false, false, true, false])
})
