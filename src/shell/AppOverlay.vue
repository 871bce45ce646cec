<script setup lang="ts">
import { computed, defineAsyncComponent, onErrorCaptured } from 'vue'
import { loadedGame } from '#games/registry.ts'
import ContextMenu from './ContextMenu.vue'
import GameProvider from './GameProvider.vue'
import { isLoadFailure } from './reportErrors.ts'
import { useApp } from './useApp.ts'
import type { Point } from './useMenuOpening.ts'

const AboutDialog = defineAsyncComponent(() => import('./AboutDialog.vue'))
const SettingsDialog = defineAsyncComponent(() => import('./settings/SettingsDialog.vue'))
const GamePicker = defineAsyncComponent(() => import('./picker/GamePicker.vue'))
const ParentsDialog = defineAsyncComponent(() => import('./picker/ParentsDialog.vue'))
const InstallDialog = defineAsyncComponent(() => import('./settings/InstallDialog.vue'))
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
  <SettingsDialog v-else-if="overlay === 'settings'" @close="close" />
  <GamePicker v-else-if="overlay === 'games'" @close="close" />
  <ParentsDialog v-else-if="overlay === 'parents'" @close="close" />
  <InstallDialog v-else-if="overlay === 'install'" @close="close" />
  <StatisticsDialog
    v-else-if="snapshot.children.statistics"
    :actor="snapshot.children.statistics"
    @close="close"
  />
  <GameProvider v-else-if="context.game" :actor="context.game.actor">
    <component
      :is="loadedGame(context.game.id).linkQuestion"
      v-if="overlay === 'link'"
      :link="context.offer?.link"
      @accept="send({ type: 'ACCEPT_LINK' })"
      @close="close"
    />
    <component :is="loadedGame(context.game.id).dialogs?.[context.dialog ?? '']" v-else @close="close" />
  </GameProvider>
</template>
