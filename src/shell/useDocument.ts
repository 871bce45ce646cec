import { computed, shallowRef, watch, watchEffect, type Ref } from 'vue'
import { isMachineSnapshot, type AnyActorRef, type StateValue } from 'xstate'
import { childrenOf, followDescendants } from '#actors/descendants.ts'
import { HOME, toGameId } from '#games/registry.ts'
import { gameTitle } from '#games/titles.ts'
import { t } from '#locales/shell.ts'
import type { AppSnapshot } from '#machines/app/machine.ts'
import { activePaths } from '#machines/core/states.ts'
import { language } from './language.ts'

/** The active states of an actor, and those of its descendants under their ids, such as `seatO.pausing`. */
function statePaths(actor: AnyActorRef, prefix = ''): string[] {
  const snapshot: unknown = actor.getSnapshot()
  if (!isMachineSnapshot(snapshot)) return []
  const below = childrenOf(actor).flatMap((child) => statePaths(child, `${prefix}${child.id}.`))
  return [...activePaths(snapshot.value as StateValue, prefix), ...below]
}

function useGameStates(game: Readonly<Ref<AnyActorRef | undefined>>): Readonly<Ref<string>> {
  const changes = shallowRef(0)
  watch(
    game,
    (actor, _, onCleanup) =>
      actor && onCleanup(followDescendants(actor, { onChange: () => changes.value++ })),
    {
      immediate: true,
    },
  )
  return computed(() => {
    // An actor is not reactive, so reading the count is what makes this follow it.
    void changes.value
    return game.value ? statePaths(game.value).join(' ') : ''
  })
}

/** Keeps the page's title, its theme and `<html data-state>` in step with the charts. */
export function useDocument(app: Readonly<Ref<AppSnapshot>>): void {
  const { dataset } = document.documentElement
  const gameStates = useGameStates(computed(() => app.value.context.game?.actor))

  watchEffect(() => (dataset.state = [gameStates.value, ...activePaths(app.value.value)].join(' ').trim()))
  watchEffect(() => {
    const { preferences, destination } = app.value.context
    const id = toGameId(destination.game)
    dataset.theme = preferences.theme
    if (!language.value) return
    const page = destination.isChart ? t('menu.statechart') : id !== HOME && gameTitle(id)
    document.title = page ? t('pageTitle', { page, app: __ABOUT__.name }) : __ABOUT__.name
  })
}
