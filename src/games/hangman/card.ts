import type { Card } from '#games/card.ts'
import CardArt from './CardArt.vue'
import { t } from './text/card.ts'

export default (): Card[] => [{ title: t('title'), blurb: t('blurb'), age: 7, art: CardArt }]
