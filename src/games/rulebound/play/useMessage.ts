import { computed, type Ref } from 'vue'
import { describeHint, describeWin } from '../text/describe/game.ts'
import { t } from '../text/game.ts'
import { isTestingDraft, type Context } from '#machines/rulebound/context.ts'
import { hasYou, movesSinceRestart } from '#machines/rulebound/history.ts'
import { BUILT_IN_LEVELS, findNextLevel } from '#machines/rulebound/levels/index.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'
import { MAX_THINGS, moveName, type MoveName } from '#machines/rulebound/rules/things.ts'
import { useProgress, useRulebound } from '../useRulebound.ts'

export interface Message {
  text: string
  /** Where NEXT leads, once the level is won. */
  next?: 'level' | 'editor' | 'map'
  /** The move that a hint suggests. */
  suggested?: MoveName
}

function findNext(context: Context, ownLevels: Level[]): Message['next'] {
  if (findNextLevel(context.level, ownLevels)) return 'level'
  return isTestingDraft(context) ? 'editor' : 'map'
}

/** What both views say about the state of play. The text is empty if there is nothing to say. */
export function useMessage(): Readonly<Ref<Message>> {
  const { snapshot } = useRulebound()
  const { ownLevels, findBest } = useProgress()

  function announceWin(context: Context): Message {
    const { level } = context
    const text = describeWin(level, movesSinceRestart(context).length)
    const isLast = level.id === BUILT_IN_LEVELS.at(-1)?.id
    const hasWonAll = isLast && BUILT_IN_LEVELS.slice(0, -1).every(findBest)
    return {
      text: hasWonAll ? `${text} ${t('won.everyLevel')}` : text,
      next: findNext(context, ownLevels.value),
    }
  }

  return computed(() => {
    const state = snapshot.value
    const { context } = state
    if (state.matches({ level: 'won' })) return announceWin(context)
    if (state.matches({ level: 'stranded' })) return { text: t('play.stranded') }
    if (state.matches({ level: 'crowded' })) return { text: t('play.crowded', { limit: MAX_THINGS }) }
    if (state.matches({ level: { playing: 'solving' } })) return { text: t('hint.solving') }
    if (state.matches({ level: { playing: 'failed' } })) return { text: t('hint.failed') }
    if (state.matches({ level: { playing: 'hinted' } }) && context.hint) {
      const { result } = context.hint
      const suggested = result.type === 'solved' ? moveName(result.moves.charAt(0)) : undefined
      return { text: describeHint(result), suggested }
    }
    return { text: hasYou(context) ? '' : t('play.noYou') }
  })
}
