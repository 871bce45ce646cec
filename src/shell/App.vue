<script setup lang="ts">
import type { Past } from 'crosshatch-visualizer/panel'
import type { Recorder } from 'crosshatch-visualizer/recorder'
import { computed, defineAsyncComponent, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import { loadedGame } from '#games/registry.ts'
import type { AppActor } from '#machines/app/machine.ts'
import { provideGameKeys } from '#ui/keys.ts'
import AppOverlay from './AppOverlay.vue'
import GameFailure from './GameFailure.vue'
import GameProvider from './GameProvider.vue'
import { language } from './language.ts'
import HiddenGame from './notices/HiddenGame.vue'
import OfflineNote from './notices/OfflineNote.vue'
import UpdateBar from './notices/UpdateBar.vue'
import ProblemBar from './ProblemBar.vue'
import ToolBar from './ToolBar.vue'
import { provideApp } from './useApp.ts'
import { useDocument } from './useDocument.ts'
import { useMenuOpening } from './useMenuOpening.ts'
import { useRepeatFilter } from './useRepeatFilter.ts'

const { actor } = defineProps<{ actor: AppActor; recorder: Recorder }>()

const { snapshot, send } = provideApp(actor)
const game = computed(() => snapshot.value.context.game)
const isChartFull = computed(() => snapshot.value.matches({ panel: 'full' }))
const isPast = computed(() => snapshot.value.matches({ time: 'past' }))
/** The moment that the History slider was last put on. It is on show only while the app is in the past. */
const past = shallowRef<Past>()
const { menuPoint, openMenuAtTarget } = useMenuOpening(() => send({ type: 'OPEN_MENU' }))
const toolBar = useTemplateRef('toolBar')

/** Whether the game on show was started by Undo. */
const isRestored = shallowRef(false)
watch(game, (open) => open ?? (isRestored.value = snapshot.value.matches({ game: 'restoring' })))

// The filter listens first, so that a game's keys never hear what it drops.
useRepeatFilter()
provideGameKeys(() => snapshot.value.matches({ overlay: 'closed', time: 'present' }), useTemplateRef('stage'))
useDocument(snapshot)

async function closePanel(): Promise<void> {
  send({ type: 'TOGGLE_CHART' })
  // The tool bar is not there while the panel fills the window.
  await nextTick()
  toolBar.value?.focusChartButton()
}

const loadPanel = (): Promise<typeof import('./panel/index.ts')> => import('./panel/index.ts')
const PastGame = defineAsyncComponent(async () => (await loadPanel()).PastGame)
const ChartPanel = defineAsyncComponent({
  loader: async () => (await loadPanel()).ChartPanel,
  onError(_error, _retry, fail) {
    void closePanel()
    fail()
  },
})
</script>

<template>
  <main v-if="language" class="shell">
    <div class="bars">
      <ProblemBar v-if="snapshot.matches({ notice: 'showing' })" />
      <UpdateBar v-if="snapshot.matches({ update: { waiting: 'asking' } })" />
    </div>
    <div v-if="!isChartFull" ref="stage" class="stage">
      <h1 class="brand">Cross<span>hatch</span></h1>
      <PastGame v-if="game && past && isPast" :game :past :recorder />
      <GameProvider v-else-if="game" :key="game.actor.sessionId" :actor="game.actor" :is-restored>
        <component :is="loadedGame(game.id).view" />
      </GameProvider>
      <GameFailure v-else-if="snapshot.matches({ game: 'failed' })" />
      <HiddenGame v-else-if="snapshot.matches({ game: 'hidden' })" />
      <OfflineNote v-if="snapshot.matches({ offline: 'announcing' })" />
      <ToolBar ref="toolBar" @menu="openMenuAtTarget" />
    </div>
    <GameFailure v-else-if="snapshot.matches({ game: 'failed' })" class="over-chart" />
    <HiddenGame v-else-if="snapshot.matches({ game: 'hidden' })" class="over-chart" />
    <ChartPanel
      v-if="!snapshot.matches({ panel: 'hidden' })"
      v-model:past="past"
      :recorder
      @close="closePanel"
    />
    <AppOverlay v-if="!snapshot.matches({ overlay: 'closed' })" :menu-point />
  </main>
</template>

<style>
@layer shell {
  .shell {
    display: grid;
    grid-template: 'problems' auto 'stage' 1fr / 100%;
    height: var(--visible-height, 100dvh);
  }

  .bars {
    position: relative;
    z-index: 3;
  }

  /* A short window has room for only one row of bars. */
  @media (height < 27rem) {
    .bars {
      display: flex;
      flex-wrap: wrap;

      > * {
        flex: 1;
      }

      > .problems {
        flex: 9 22rem;
      }
    }
  }

  .stage {
    position: relative;
    grid-area: stage;
    container: stage / size;
    overflow: clip;
    user-select: none;

    > * {
      --edge: clamp(0.45rem, 2.2cqmin, 1.4rem);
    }
  }

  .brand {
    position: absolute;
    top: var(--edge);
    inset-inline-start: calc(var(--edge) + 0.3rem);
    font-size: clamp(1.35rem, 4cqmin, 1.9rem);
    line-height: var(--control);
    color: light-dark(#d63c26, var(--warm));

    span {
      color: light-dark(#0879a8, var(--cool));
    }

    /* In a short, upright window the game's own controls take the title's place. */
    @container stage (aspect-ratio < 5 / 4) and (height < 44rem) {
      opacity: 0;
    }
  }
}
</style>
