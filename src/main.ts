import '#ui/tokens.css'
import '#ui/base.css'
import '#shell/first-screen.css'
import { createRecorder } from 'crosshatch-visualizer/recorder'
import { createApp } from 'vue'
import { assign, createActor } from 'xstate'
import { autosave } from '#actors/autosave.ts'
import { gameLoader, linkReader } from '#actors/games.ts'
import { install } from '#actors/install.ts'
import { persistence } from '#actors/persistence.ts'
import { readAddress, route } from '#actors/route.ts'
import { sound } from '#actors/sound.ts'
import { statistics } from '#actors/statistics.ts'
import { clearGame, restoreGame, watchRound } from '#actors/undo.ts'
import { takeUpdateFlag, updates } from '#actors/updates.ts'
import { visibility } from '#actors/visibility.ts'
import { loadedGame } from '#games/registry.ts'
import type { GameActor } from '#machines/app/events.ts'
import { appMachine } from '#machines/app/machine.ts'
import App from '#shell/App.vue'
import { takeOverFirstScreen } from '#shell/firstScreen.ts'
import { followLanguage } from '#shell/language.ts'
import { reportErrors } from '#shell/reportErrors.ts'

const machine = appMachine.provide({
  actors: {
    route,
    visibility,
    persistence,
    sound,
    install,
    updates,
    autosave,
    statistics,
    clearGame,
    watchRound,
    restoreGame,
    loadGame: gameLoader,
    readLink: linkReader,
  },
  actions: {
    spawnGame: assign(({ context: { destination }, spawn }, { input }) => ({
      game: {
        id: destination.game,
        actor: spawn(loadedGame(destination.game).machine, { input }) as GameActor,
      },
    })),
  },
})

// It records from the start, so that the statechart panel can show what happened before it was opened.
const recorder = createRecorder({ ticks: ['TICK'] })

const destination = { ...readAddress(location.hash), skipSplash: takeUpdateFlag() }
const actor = createActor(machine, {
  systemId: 'app',
  input: { destination },
  inspect: recorder.inspect,
}).start()

const page = createApp(App, { actor, recorder })
reportErrors(page, actor)
page.mount('#app')
followLanguage(actor)
void takeOverFirstScreen(actor)
