import type { QuestionColumn } from '#machines/choices/reading.ts'
import { anyOf, normalizeHeading } from '../text.ts'
import { answerNumber, toLatinLetter } from './answers.ts'

// The words that head the columns of a table of questions. They are matched against `normalizeHeading` of a cell.

const POINTS =
  anyOf(`((correct|incorrect|wrong|total|max|default) ?)?(marks|points?|score), default ?(mark|grade),
  puntos, puntuación, punkte, 分值, 分数, 得分, الدرجة, النقاط`)

/** A heading such as "Correct marks" or "Points" is over small numbers that name no answer. */
export const isAboutPoints = (heading: string): boolean => POINTS.test(normalizeHeading(heading))

/** "Correct 2" is over a yes or no for the second answer. */
export const isFlag = (heading = ''): boolean => /^(is ?)?correct ?[\da-h]$/.test(normalizeHeading(heading))

/** "Answers" may be over the choices, or over the correct ones. */
export const isPluralAnswers = (heading: string): boolean =>
  /^(answers|respuestas|reponses|antworten|الاجابات)$/.test(normalizeHeading(heading))

/** An English heading is recognised by its leading words, which may be joined. The first pattern that matches wins. */
const LEADING_WORDS: [QuestionColumn, RegExp][] = [
  ['id', /^(question ?)?id\b/],
  ['set', /^set( name)?$/],
  ['difficulty', /^(question ?)?difficulty|^level$/],
  ['topic', /^(question ?)?(topic|category)/],
  ['advice', /^(advice|hint)/],
  ['explanation', /^(answer ?)?explanation|^feedback/],
  ['wrong', /^(incorrect|wrong|distractor|false answer)(?!.*(feedback|image))/],
  [
    'correct',
    /^correct(?! (answer )?feedback)|^right ?(answer|option|choice)|^answer ?(key|index|letter|number)?$/,
  ],
  ['text', /^questions?( ?text)?\b(?! (#|no\b|num|type|image|name|answers|options|choices))/],
]

/** Any other must be the whole heading, apart from a note after it. */
const WHOLE_HEADINGS: [QuestionColumn, RegExp][] = [
  [
    'text',
    anyOf(`prompt, stem, mcq, statement, (texto de la )?preguntas?, enunciado, afirmación, frage(text)?, domanda, pergunta,
    questão, vraag, pytanie, вопрос, soal, pertanyaan, soru, câu hỏi, (题目|题干|问题|试题|題目|題幹|問題)(内容|內容|文)?,
    문제, (نص )?(ال)?سؤال, الأسئلة, العبارة`),
  ],
  [
    'choices',
    anyOf(`(answer |possible |all |question )?(options|choices|alternatives|answers), opciones( de respuesta)?, respuestas,
    alternativas, choix, réponses, optionen, antworten, opzioni, opções, варианты( ответов)?, pilihan, 选项, 選項, 備選答案,
    备选答案, 選択肢, 보기, (ال)?خيارات, (ال)?اختيارات, البدائل, الإجابات`),
  ],
  [
    'correct',
    anyOf(`true (or )?false, t f, is true, solution, (respuesta|opción|alternativa|resposta) corr?ec?ta, respuesta, solución, clave,
    (bonne )?réponse( correcte)?, (richtige )?antwort, lösung, risposta( corretta| esatta)?, resposta, gabarito,
    (juiste )?antwoord, (poprawna )?odpowiedź, (правильный )?ответ, (kunci )?jawaban( benar)?, (doğru )?cevap,
    đáp án( đúng)?, (正确|正確|标准|標準|参考|參考)?答案, 正确选项, 正解, 정답, (ال)?(إجابة|جواب)( (ال)?صحيحة?)?, الخيار الصحيح`),
  ],
  [
    'wrong',
    anyOf(`((respuesta|opción) )?incorrecta( \\d)?, (mauvaise réponse|falsche antwort)( \\d)?,
    (错误答案|错误选项|干扰项)( \\d)?, (ال)?إجابة (ال)?خاطئة( \\d)?`),
  ],
  ['difficulty', anyOf('dificultad, nivel, difficulté, schwierigkeit, 难度, 難度, 难易度, (مستوى )?الصعوبة')],
  [
    'topic',
    anyOf('tema, categoría, thème, catégorie, thema, kategorie, 主题, 主題, 分类, 知识点, الموضوع, الفئة'),
  ],
  ['advice', anyOf('pista, consejo, indice, hinweis, 提示, 建议, (ال)?تلميح, (ال)?نصيحة')],
  [
    'explanation',
    anyOf(
      `explicación, retroalimentación, explication, erklärung, (答案|题目|试题)?解析, 解释, 解説, (ال)?شرح, (ال)?تفسير`,
    ),
  ],
]

const ANSWER =
  /^(?:answer|ans|option|opt|choice) ?(?:option )?(\d\d?|[a-h])\b(?! (?:feedback|image))|^([a-h])$/

const ANSWER_WORD =
  anyOf(`opción, respuesta, alternativa, réponse, choix, proposition, antwort, risposta, opzione,
  resposta, opção, antwoord, odpowiedź, ответ, вариант, pilihan, opsi, jawaban, seçenek, đáp án, 选项, 選項, 答案, 選択肢,
  보기, (ال)?(خيار|اختيار|إجابة|جواب|بديل)`)

const ORDINALS = [
  'الأولى?, 一',
  'الثانية?, 二',
  'الثالثة?, 三',
  'الرابعة?, 四',
  'الخامسة?, 五',
  'السادسة?, 六',
].map(anyOf)

function readNumber(name: string): number | undefined {
  const label = toLatinLetter(name)
  if (/^(\d\d?|[a-h])$/.test(label)) return answerNumber(label)
  return ORDINALS.findIndex((ordinal) => ordinal.test(name)) + 1 || undefined
}

/** The number in a heading such as "Opción 2", "选项B", "B选项" or "الخيار الثاني". */
function readForeignAnswer(words: string): number | undefined {
  const parts = words
    .replace(/(?<=\p{Script=Han})(?=[a-h一二三四五六]$)|(?<=^[a-h])(?=\p{Script=Han})/u, ' ')
    .split(' ')
  const [first = '', last = ''] = [parts[0], parts.at(-1)]
  if (parts.length === 1) return first.length === 1 && !/\d/.test(first) ? readNumber(first) : undefined
  if (ANSWER_WORD.test(parts.slice(0, -1).join(' '))) return readNumber(last)
  return ANSWER_WORD.test(parts.slice(1).join(' ')) ? readNumber(first) : undefined
}

/** What a heading names: a field, or an answer by its number. */
export function identify(heading: string): QuestionColumn | number {
  if (heading === '' || isAboutPoints(heading)) return 'ignored'
  if (isFlag(heading)) return 'correct'
  const words = normalizeHeading(heading)
  const [, numbered, lettered] = ANSWER.exec(words) ?? []
  const name = numbered ?? lettered
  if (name) return answerNumber(name)
  const withoutNote = normalizeHeading(heading.slice(0, 200).replace(/(?<=\S)(\s?[[(（\n]| [-–] )[^]*/, ''))
  return (
    LEADING_WORDS.find(([, pattern]) => pattern.test(words))?.[0] ??
    WHOLE_HEADINGS.find(([, pattern]) => pattern.test(withoutNote))?.[0] ??
    readForeignAnswer(withoutNote) ??
    'ignored'
  )
}
