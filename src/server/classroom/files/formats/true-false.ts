// Reads the rows that give only "true" or "false", and leave their two choices unwritten.

/** Each pair's words. The first is the choice that pupils see, and the others are short for it. */
const PAIRS: [yes: string[], no: string[]][] = [
  [
    ['True', 'T'],
    ['False', 'F'],
  ],
  [
    ['Yes', 'Y'],
    ['No', 'N'],
  ],
  [
    ['Verdadero', 'V', 'Cierto'],
    ['Falso', 'F'],
  ],
  [['Sí', 'Si'], ['No']],
  [['Verdadeiro'], ['Falso']],
  [['Vero'], ['Falso']],
  [['Vrai'], ['Faux']],
  [['Oui'], ['Non']],
  [['Wahr', 'Richtig'], ['Falsch']],
  [['Ja'], ['Nein']],
  [
    ['正确', '对', '正確', '對', '√'],
    ['错误', '错', '錯誤', '錯', '×'],
  ],
  [['是'], ['否']],
  [
    ['صحيح', 'صح', 'صواب', 'صحيحة'],
    ['خطأ', 'خطا', 'خاطئ', 'خاطئة'],
  ],
  [['نعم'], ['لا']],
]

type Pair = (typeof PAIRS)[number]

const SIDES = new Map(
  PAIRS.map((pair) => [
    pair,
    new Map(pair.flatMap((words, side) => words.map((word) => [word.toLowerCase(), side] as const))),
  ]),
)

const sideOf = (pair: Pair, mark: string): number | undefined =>
  SIDES.get(pair)?.get(mark.slice(0, 20).toLowerCase().replace(/\.$/, ''))

export const isTruthValue = (mark: string): boolean => PAIRS.some((pair) => sideOf(pair, mark) !== undefined)

/** The two choices for each mark that is a truth value. "F" and "No" take their language from the other marks. */
export function findTruthChoices(
  marks: readonly string[],
): Map<string, { answers: string[]; index: number }> {
  const values = [...new Set(marks)].filter(isTruthValue)
  const countFitting = (pair: Pair): number =>
    values.filter((mark) => sideOf(pair, mark) !== undefined).length
  const ranked = PAIRS.toSorted((a, b) => countFitting(b) - countFitting(a))
  const choices = new Map<string, { answers: string[]; index: number }>()
  for (const pair of ranked)
    for (const mark of values) {
      const index = sideOf(pair, mark)
      if (index !== undefined && !choices.has(mark))
        choices.set(mark, { answers: pair.map(([word = '']) => word), index })
    }
  return choices
}
