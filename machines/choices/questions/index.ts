import type { Question } from '../rules/question.ts'

export const BUILT_IN: readonly Question[] = ([1, 2, 3] as const).map((difficulty) => ({
  id: `sample-${difficulty}`,
  text: 'A game asks for your password.',
  choices: [
    { text: 'Refuse', correct: true },
    { text: 'Give it', correct: false },
  ],
  difficulty,
}))
