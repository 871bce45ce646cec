<script setup lang="ts">
import { computed, defineAsyncComponent, onErrorCaptured } from 'vue'
import { loadedGame } from '#games/registry.ts'
import GameProvider from './GameProvider.vue'
import { isLoadFailure } from './reportErrors.ts'
import { useApp } from './useApp.ts'
import type { Point } from './useMenuOpening.ts'

// The menu is fetched ahead, so that it is there for the very next key.
const menuModule = import('./ContextMenu.vue')
menuModule.catch(() => undefined)
const ContextMenu = defineAsyncComponent(() => menuModule)
const AboutDialog = defineAsyncComponent(() => import('./AboutDialog.vue'))
const GamePicker = defineAsyncComponent(() => import('./GamePicker.vue'))
const StatisticsDialog = defineAsyncComponent(() => import('./StatisticsDialog.vue'))

defineProps<{ menuPoint: Point }>()

const { snapshot, send } = useApp()
const overlay = computed(() => snapshot.value.value.overlay)
const context = computed(() => snapshot.value.context)
const close = (): void => send({ type: 'CLOSE' })

// A dialog that cannot be fetched must not leave the game paused behind nothing.
onErrorCaptured((error) => void (isLoadFailure(error) && close()))
</script>

<template>
  <ContextMenu v-if="overlay === 'menu'" :at="menuPoint" @close="close" />
  <AboutDialog v-else-if="overlay === 'about'" @close="close" />
  <GamePicker v-else-if="overlay === 'games'" :current="context.destination.game" @close="close" />
  <StatisticsDialog
    v-else-if="snapshot.children.statistics"
    :actor="snapshot.children.statistics"
    @close="close"
  />
  <GameProvider v-else-if="context.game && overlay !== 'closed'" :actor="context.game.actor">
    <component
      :is="loadedGame(context.game.id).linkQuestion"
      v-if="overlay === 'link'"
      :link="context.offer?.link"
      @accept="send({ type: 'ACCEPT_LINK' })"
      @close="close"
    />
    <component
      :is="loadedGame(context.game.id).dialogs?.[context.dialog ?? '']?.component"
      v-else
      @close="close"
    />
  </GameProvider>
</template>
