import { learnMachine } from '#machines/tic-tac-toe/learn/machine.ts'
import { learnStorage } from './storage.ts'

export const learn = learnMachine.provide({ actors: { storage: learnStorage } })
