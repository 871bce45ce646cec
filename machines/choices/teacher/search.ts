import type { Question } from '../rules/question.ts'

/** The questions that hold every word of the search, in any field and in any case. */
export function searchQuestions<Each extends Question>(questions: Each[], search: string): Each[] {
  const words = search.toLowerCase().split(/\s+/)
  return questions.filter(({ id, topic, text, choices, advice, explanation }) => {
    const fields = [id, topic, text, advice, explanation, ...choices.map((choice) => choice.text)]
    const content = fields.join(' ').toLowerCase()
    return words.every((word) => content.includes(word))
  })
}
