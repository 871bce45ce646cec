import { useSelector } from '@xstate/vue'
import { inject, provide, type InjectionKey, type Ref } from 'vue'
import type { AppEvent } from '#machines/app/events.ts'
import type { AppActor, AppSnapshot } from '#machines/app/machine.ts'

interface AppContext {
  actor: AppActor
  snapshot: Readonly<Ref<AppSnapshot>>
  send: (event: AppEvent) => void
}

const APP: InjectionKey<AppContext> = Symbol('app')

export function provideApp(actor: AppActor): AppContext {
  const app: AppContext = {
    actor,
    snapshot: useSelector(actor, (snapshot) => snapshot),
    send: (event) => actor.send(event),
  }
  provide(APP, app)
  return app
}

/** How the shell's components reach the app's chart. */
export function useApp(): AppContext {
  const app = inject(APP)
  if (!app) throw new Error('This component works only inside App.vue.')
  return app
}
