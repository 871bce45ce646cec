import type { Card } from '#games/card.ts'
import ClassicArt from './art/ClassicArt.vue'
import GomokuArt from './art/GomokuArt.vue'
import UltimateArt from './art/UltimateArt.vue'
import { t } from './text/card.ts'

const onBoard = (board: string): Pick<Card, 'variant' | 'link'> => ({ variant: board, link: `play=${board}` })

export default (): Card[] => [
  { title: t('title'), blurb: t('blurb'), age: 4, art: ClassicArt, ...onBoard('classic') },
  {
    title: t('ultimate.title'),
    blurb: t('ultimate.blurb'),
    age: 8,
    art: UltimateArt,
    ...onBoard('ultimate'),
  },
  { title: t('gomoku.title'), blurb: t('gomoku.blurb'), age: 7, art: GomokuArt, ...onBoard('gomoku') },
]
