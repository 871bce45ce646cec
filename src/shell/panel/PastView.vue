<script setup lang="ts">
import { onErrorCaptured, onMounted, provide, shallowRef } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import { loadedGame } from '#games/registry.ts'
import { GAME } from '#games/useGame.ts'
import { t } from '#locales/panel.ts'
import type { AppSnapshot } from '#machines/app/machine.ts'
import { afterPaint } from '#ui/paint.ts'
import { findGuide } from './guides.ts'

/** A game's own view of one snapshot, which never changes. It can be read, but not played. */
const { id, snapshot, app, isRebuilt } = defineProps<{
  id: string
  snapshot: AnyMachineSnapshot
  /** The app at the same moment, if that is known. */
  app?: AppSnapshot
  isRebuilt: boolean
}>()

const ignore = (): void => undefined

provide(GAME, {
  snapshot: shallowRef(snapshot),
  send: ignore,
  summary: shallowRef(app?.context.summary),
  isSummaryStored: shallowRef(!app?.context.unstoredResults),
  isActive: shallowRef(false),
  isRebuilt,
  openDialog: ignore,
  playCue: ignore,
})

// Views take the focus as they appear. This one is inert until then, so that the slider keeps it.
const isAppearing = shallowRef(true)
onMounted(() => afterPaint(() => (isAppearing.value = false)))

const excuse = shallowRef(findGuide(snapshot).whyPrivate?.(snapshot))
onErrorCaptured((error) => {
  excuse.value = t('past.failed')
  reportError(error)
  return false
})

function blockKey(event: KeyboardEvent): void {
  event.stopPropagation()
  if (event.key.startsWith('Arrow')) event.preventDefault()
}
</script>

<template>
  <p v-if="excuse" class="centred">{{ excuse }}</p>
  <div
    v-else
    class="still"
    :inert="isAppearing"
    @click.capture.stop.prevent
    @pointerdown.capture.stop.prevent
    @mousedown.capture.stop.prevent
    @beforeinput.capture.stop.prevent
    @keydown.capture="blockKey"
  >
    <component :is="loadedGame(id).view" />
  </div>
</template>

<style scoped>
.still {
  height: 100%;
}

/* Each moment is drawn afresh, and what was already there must not make its entrance again. */
.still :deep(*),
.still :deep(*)::before,
.still :deep(*)::after {
  animation-duration: 0s !important;
  animation-delay: 0s !important;
  cursor: not-allowed !important;
}
</style>
