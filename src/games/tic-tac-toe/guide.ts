import type { Guides } from '#guides/guide.ts'
import { MATCH_GUIDES } from './guides/match.ts'
import { ROUND_GUIDES } from './guides/round.ts'
import { SCREEN_GUIDES } from './guides/screens.ts'

export default { ...ROUND_GUIDES, ...MATCH_GUIDES, ...SCREEN_GUIDES } satisfies Guides
