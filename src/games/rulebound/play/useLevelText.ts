import { computed, type Ref } from 'vue'
import { levelNote, levelTitle, listKeys } from '../text/describe/game.ts'
import { t } from '../text/game.ts'
import { formatRule, readPosition } from '#machines/rulebound/engine/position.ts'
import { wrapItems, type TextLayout } from './textLayout.ts'
import { writeLegend, writeMap } from './textMap.ts'
import { useLevel } from './useLevel.ts'
import { useMessage } from './useMessage.ts'

/** Everything that the text view shows: a title, the map, a prompt, the rules, a legend and the keys. */
export function useLevelText(layout: Readonly<Ref<TextLayout>>): Readonly<Ref<string>> {
  const { level, board, position, moveCount, best } = useLevel()
  const message = useMessage()

  const title = computed(() => {
    const parts = [levelTitle(level.value), t('text.moves', { moves: moveCount.value })]
    if (best.value) parts.push(t('text.best', { best: best.value }))
    return parts.filter(Boolean).join(' | ')
  })
  const prompt = computed(() => {
    const { text, next } = message.value
    return next ? `${text} ${t(`text.next.${next}`)}` : text || levelNote(level.value)
  })

  return computed(() => {
    const { columns } = layout.value
    const wrapWords = (line: string): string[] => wrapItems(line.split(' '), columns, ' ')
    const section = (heading: string, items: string[]): string[] => [
      '',
      ...wrapItems([heading, ...items], columns),
    ]
    const rules = readPosition(board.value, position.value).rules.map(formatRule)
    const keys = listKeys().map(([key, use]) => `${key} = ${use}`)
    return [
      ...wrapWords(title.value),
      ...writeMap(board.value, position.value, layout.value),
      ...wrapWords(`> ${prompt.value}`),
      ...section(t('text.rules'), rules.length > 0 ? rules : [t('text.noRules')]),
      ...section(t('text.legend'), writeLegend(board.value, position.value, layout.value)),
      ...section(t('text.keys'), keys),
    ].join('\n')
  })
}
