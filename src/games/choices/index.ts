import { fromPromise } from 'xstate'
import type { Standing, User } from '#machines/choices/classroom.ts'
import { saveOf, type Context } from '#machines/choices/context.ts'
import { choicesFormat, choicesLedger } from '#machines/choices/format.ts'
import {
  choicesMachine,
  soloTurn,
  type ChoicesEvent,
  type ChoicesSnapshot,
  type Turn,
} from '#machines/choices/machine.ts'
import type { Game } from '#games/types.ts'
import { askServer, call, findClassroom } from './api.ts'
import { placeInHistory } from './back.ts'
import ChoicesGame from './ChoicesGame.vue'
import { tellOtherTabs } from './tabs.ts'

const game: Game = {
  machine: choicesMachine.provide({
    actors: {
      connect: fromPromise<Standing | null, Context>(({ input }) =>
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
  input: () => Promise.resolve({ place: placeInHistory() }),
  format: choicesFormat,
  ledger: () => Promise.resolve(choicesLedger),
  saveOf: ({ context }: ChoicesSnapshot) => saveOf(context),
  view: ChoicesGame,
  statistics: () => import('./StatisticsView.vue'),
  dialogs: {},
}

export default game
