import { defineAsyncComponent } from 'vue'
import { fromPromise } from 'xstate'
import { defineGame } from '#games/defineGame.ts'
import type { Session, User } from '#machines/choices/classroom.ts'
import { saveOf, type Context } from '#machines/choices/context.ts'
import { choicesFormat, choicesLedger } from '#machines/choices/format.ts'
import {
  choicesMachine,
  soloTurn,
  type ChoicesEvent,
  type ChoicesSnapshot,
  type Turn,
} from '#machines/choices/machine.ts'
import { askServer, call, findClassroom } from './api.ts'
import { placeInHistory } from './back.ts'
import ChoicesGame from './ChoicesGame.vue'
import { tellOtherTabs } from './tabs.ts'

export default defineGame({
  machine: choicesMachine.provide({
    actors: {
      connect: fromPromise<Session | null, Context>(({ input }) =>
        findClassroom(input.settings.hadClassroom),
      ),
      logIn: fromPromise<User, ChoicesEvent>(async ({ input }) => {
        const user = await call<User>('POST', 'session', { ...input, type: undefined })
        tellOtherTabs()
        return user
      }),
      logOut: fromPromise<unknown>(async () => {
        await call('DELETE', 'session')
        tellOtherTabs()
        // Only a fresh page is sure to hold nothing of the last user's: the statechart panel keeps a log, for one.
        location.reload()
      }),
      referee: fromPromise<Turn, Context>(async ({ input }) =>
        input.classroom ? { reply: await askServer(input.request) } : soloTurn(input),
      ),
    },
  }),
  input: (base) => ({ ...base, place: placeInHistory() }),
  format: choicesFormat,
  ledger: choicesLedger,
  toSave: ({ context }: ChoicesSnapshot) => saveOf(context),
  view: ChoicesGame,
  statistics: defineAsyncComponent(() => import('./StatisticsView.vue')),
})
