import type { Question } from '../rules/question.ts'

/** The questions that hold every word of the search, in any field and in any case. */
export function searchQuestions(questions: Question[], search: string): Question[] {
  const words = search.toLowerCase().split(/\s+/)
  return questions.filter(({ id, topic, text, choices, advice, explanation }) => {
    const fields = [id, topic, text, advice, explanation, ...choices.map((choice) => choice.text)]
    const content = fields.join(' ').toLowerCase()
    return words.every((word) => content.includes(word))
  })
}
