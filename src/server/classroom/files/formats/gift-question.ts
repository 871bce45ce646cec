import type { QuestionFault } from '#machines/choices/faults.ts'
import type { Choice } from '#machines/choices/rules/question.ts'
import { DEFAULT_DIFFICULTY, type ParsedQuestion } from './entry.ts'
import { cut, detectFormat, giftText, maskEscapes, needsMedia } from './gift-text.ts'

type Answers = { choices: Choice[]; feedback: string } | { fault: QuestionFault }

const BLANK = '_____'
/** This limit only bounds the work of parsing. No usable question comes near it. */
const MAX_ANSWERS = 100
const WEIGHT = /^\s*%(-?\d{1,3}(?:[.,]\d+)?)%/

function trueOrFalse(isTrue: boolean, feedback: string, format: string): Answers {
  // The first feedback is for a wrong answer, so it is more likely to hold an explanation.
  const [ifWrong, ifRight = ''] = cut(feedback, '#')
  return {
    choices: [
      { text: 'True', correct: isTrue },
      { text: 'False', correct: !isTrue },
    ],
    feedback: giftText(ifWrong, format) || giftText(ifRight, format),
  }
}

/**
 * Finds the `~` or `=` that starts each answer. Many question banks write the right one as `~=`. Where the right
 * answer starts a line, an equals sign within a line, as in `x = 1`, is text that nobody escaped.
 */
function findMarkers(body: string): RegExpExecArray[] {
  const syntax = maskEscapes(body)
  const isLineByLine = /^[ \t]*~?=/m.test(syntax) && /^[ \t]*~/m.test(syntax) && syntax.includes('\n')
  return [...syntax.matchAll(isLineByLine ? /~=?|=(?<=^[ \t]*=)|(?<=\s)=(?=[^\s=])/gm : /~=?|=/g)]
}

function multipleChoice(body: string, format: string): Answers {
  const markers = findMarkers(body)
  if (markers.length > MAX_ANSWERS) return { fault: { code: 'farTooManyAnswers' } }
  if (markers[0]?.index !== 0) return { fault: { code: 'unmarkedFirstAnswer' } }
  const answers = markers.map(({ 0: marker, index: start }, index) => {
    const [raw, feedback = ''] = cut(body.slice(start + marker.length, markers[index + 1]?.index), '#')
    const weight = Number(WEIGHT.exec(raw)?.[1]?.replace(',', '.') ?? (marker.endsWith('=') ? 100 : 0))
    return { raw: raw.replace(WEIGHT, ''), weight, feedback: giftText(feedback, format) }
  })
  if (answers.some(({ weight }) => weight > 0 && weight < 100)) return { fault: { code: 'partialCredit' } }
  if (answers.some(({ raw }) => needsMedia(raw, format))) return { fault: { code: 'hasMedia' } }
  const notes = answers
    .filter(({ feedback }) => feedback !== '')
    .map(({ raw, feedback }) => `${giftText(raw, format)}: ${feedback}`)
  return {
    choices: answers.map(({ raw, weight }) => ({ text: giftText(raw, format), correct: weight >= 100 })),
    feedback: answers.find(({ weight }) => weight >= 100)?.feedback || notes.join('\n'),
  }
}

function readAnswers(body: string, format: string): Answers {
  if (body === '') return { fault: { code: 'essay' } }
  if (body.startsWith('#')) return { fault: { code: 'numerical' } }
  const [first, feedback = ''] = cut(body, '#')
  const verdict = first.trim().toUpperCase()
  if (/^(T|TRUE|F|FALSE)$/.test(verdict)) return trueOrFalse(verdict.startsWith('T'), feedback, format)
  if (maskEscapes(body).includes('~')) return multipleChoice(body, format)
  return { fault: { code: body.includes('->') ? 'matching' : 'shortAnswer' } }
}

export function readGiftQuestion(raw: string): ParsedQuestion {
  const untitled = raw.startsWith('::') ? cut(raw.slice(2), '::')[1] : raw
  if (untitled === undefined) return { fault: { code: 'unclosedTitle' } }
  const [before, rest] = cut(untitled, '{')
  if (rest === undefined) return { fault: { code: 'description' } }
  const [inside, after] = cut(rest, '}')
  if (after === undefined) return { fault: { code: 'unclosedAnswers' } }
  if (/[{}]/.test(maskEscapes(before + inside + after))) return { fault: { code: 'extraBraces' } }

  const format = detectFormat(before, 'moodle')
  const [body, general = ''] = cut(inside, '####')
  const answers = readAnswers(body.trim(), format)
  if ('fault' in answers) return answers
  const tail = after.trimStart().startsWith('//') ? '' : after
  const stem = giftText(tail, format) === '' ? before : before + BLANK + tail
  if (needsMedia(before + tail, format)) return { fault: { code: 'hasMedia' } }
  return {
    text: giftText(stem, format),
    choices: answers.choices,
    difficulty: DEFAULT_DIFFICULTY,
    explanation: giftText(general, format) || answers.feedback,
  }
}
