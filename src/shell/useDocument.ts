import { computed, shallowRef, watch, watchEffect, type Ref } from 'vue'
import { isMachineSnapshot, type AnyActorRef, type AnyMachineSnapshot, type StateValue } from 'xstate'
import { HOME, toGameId } from '#games/registry.ts'
import { gameTitle } from '#games/titles.ts'
import { t } from '#locales/shell.ts'
import type { AppSnapshot } from '#machines/app/machine.ts'
import { activePaths } from '#machines/core/states.ts'
import { language } from './language.ts'

function statePaths(actor: AnyActorRef, prefix = ''): string[] {
  const snapshot: unknown = actor.getSnapshot()
  return isMachineSnapshot(snapshot) ? activePaths(snapshot.value as StateValue, prefix) : []
}

function childActors(actor: AnyActorRef): AnyActorRef[] {
  return Object.values((actor.getSnapshot() as AnyMachineSnapshot).children as Record<string, AnyActorRef>)
}

/** The active states of a game, and those of its child actors under their ids, such as `seatO.pausing`. */
function useGameStates(game: Readonly<Ref<AnyActorRef | undefined>>): Readonly<Ref<string>> {
  const states = shallowRef('')

  watch(
    game,
    (actor, _, onCleanup) => {
      states.value = ''
      if (!actor) return
      // A subscription to a child ends by itself when the child stops.
      const followed = new WeakSet<AnyActorRef>()
      const observer = { next: update, error: () => undefined }

      function update(): void {
        if (!actor || actor !== game.value) return
        const children = childActors(actor)
        for (const child of children.filter((each) => !followed.has(each))) {
          followed.add(child)
          child.subscribe(observer)
        }
        states.value = [
          ...statePaths(actor),
          ...children.flatMap((child) => statePaths(child, `${child.id}.`)),
        ].join(' ')
      }

      const subscription = actor.subscribe(observer)
      onCleanup(() => subscription.unsubscribe())
      update()
    },
    { immediate: true },
  )
  return states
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
