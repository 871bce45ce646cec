<script setup lang="ts">
import { computed, defineAsyncComponent, useTemplateRef } from 'vue'
import { loadedGame } from '#games/registry.ts'
import type { AppActor } from '#machines/app/machine.ts'
import { provideGameKeys } from '#ui/keys.ts'
import AppOverlay from './AppOverlay.vue'
import GameFailure from './GameFailure.vue'
import GameProvider from './GameProvider.vue'
import ProblemBar from './ProblemBar.vue'
import ToolBar from './ToolBar.vue'
import { provideApp } from './useApp.ts'
import { useDocument } from './useDocument.ts'
import { useMenuOpening } from './useMenuOpening.ts'
import { useRepeatFilter } from './useRepeatFilter.ts'

const { actor } = defineProps<{ actor: AppActor }>()

const { snapshot, send } = provideApp(actor)
const game = computed(() => snapshot.value.context.game)
const { menuPoint, openMenuAtTarget } = useMenuOpening(() => send({ type: 'OPEN_MENU' }))
const toolBar = useTemplateRef('toolBar')

// The filter listens first, so that a game's keys never hear what it drops.
useRepeatFilter()
provideGameKeys(() => snapshot.value.matches({ overlay: 'closed' }), useTemplateRef('stage'))
useDocument(snapshot)

function closePanel(): void {
  send({ type: 'TOGGLE_CHART' })
  toolBar.value?.focusChartButton()
}

const ChartPanel = defineAsyncComponent({
  loader: () => import('./panel/ChartPanel.vue'),
  onError(_error, _retry, fail) {
    closePanel()
    fail()
  },
})
</script>

<template>
  <main v-if="!snapshot.matches({ game: 'starting' })" class="shell">
    <ProblemBar v-if="snapshot.matches({ notice: 'showing' })" />
    <div ref="stage" class="stage">
      <h1 class="brand">Cross<span>hatch</span></h1>
      <GameProvider v-if="game" :key="game.actor.sessionId" :actor="game.actor">
        <component :is="loadedGame(game.id).view" />
      </GameProvider>
      <GameFailure v-else-if="snapshot.matches({ game: 'failed' })" />
      <ToolBar ref="toolBar" @menu="openMenuAtTarget" />
    </div>
    <ChartPanel v-if="snapshot.matches({ panel: 'shown' })" @close="closePanel" />
    <AppOverlay :menu-point />
  </main>
</template>

<style>
@layer shell {
  .shell {
    display: grid;
    grid-template: 'problems' auto 'stage' 1fr / 100%;
    height: var(--visible-height, 100dvh);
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
    left: calc(var(--edge) + 0.3rem);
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
