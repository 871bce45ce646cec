<script lang="ts">
// This is shared by every instance, so that only the first has to wait for it.
const ReviewScreen = defineAsyncComponent(() => import('./coach/ReviewScreen.vue'))
</script>

<script setup lang="ts">
import { computed, defineAsyncComponent, useTemplateRef, watch } from 'vue'
import { useGameKeys } from '#ui/keys.ts'
import { afterPaint } from '#ui/paint.ts'
import GoodbyeScreen from './GoodbyeScreen.vue'
import PlayScreen from './PlayScreen.vue'
import SplashScreen from './SplashScreen.vue'
import { useCoach, useTicTacToe } from './useTicTacToe.ts'

const { snapshot, send, isActive } = useTicTacToe()
const { coach } = useCoach()

const screen = computed(() => {
  if (snapshot.value.matches('splash')) return 'splash'
  if (snapshot.value.matches('goodbye')) return 'goodbye'
  if (coach.value.matches('reviewing')) return 'review'
  return snapshot.value.hasTag('over') ? 'result' : 'play'
})

useGameKeys({ 'Mod+Z': () => send({ type: 'UNDO' }), 'Mod+Shift+Z': () => send({ type: 'REDO' }) })

// Focus follows the game, so that a keyboard is never left on a button that has gone.
const playScreen = useTemplateRef('playScreen')
watch(screen, (_, before) => {
  if (before !== 'splash') afterPaint(() => isActive.value && playScreen.value?.takeFocus())
})
</script>

<template>
  <div class="tic-tac-toe">
    <SplashScreen v-if="screen === 'splash'" />
    <GoodbyeScreen v-else-if="screen === 'goodbye'" />
    <ReviewScreen v-else-if="screen === 'review'" />
    <PlayScreen v-else ref="playScreen" />
  </div>
</template>

<style src="./layout.css" />
<style src="./cursors.css" />
