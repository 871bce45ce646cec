import { recordStorage } from '#actors/recordStorage.ts'
import { LEARN_OWNER, learnFormat } from '#machines/tic-tac-toe/learn/progress.ts'

export const learnStorage = recordStorage(LEARN_OWNER, learnFormat)
