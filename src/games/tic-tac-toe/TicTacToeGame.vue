<script lang="ts">
// This is shared by every instance, so that only the first has to wait for it.
const ReviewScreen = defineAsyncComponent(() => import('./coach/ReviewScreen.vue'))
</script>

<script setup lang="ts">
import { computed, defineAsyncComponent, onMounted, useTemplateRef, watch } from 'vue'
import { useGameKeys } from '#ui/keys.ts'
import { afterPaint } from '#ui/paint.ts'
import PlayScreen from './PlayScreen.vue'
import SplashScreen from './SplashScreen.vue'
import { extras, loadExtras } from './table/lazy.ts'
import { useCoach, useTicTacToe } from './useTicTacToe.ts'

const { snapshot, send, isActive } = useTicTacToe()
const { coach } = useCoach()

const screen = computed(() => {
  if (snapshot.value.matches('splash')) return 'splash'
  if (coach.value.matches('reviewing')) return 'review'
  if (snapshot.value.matches('goodbye')) return 'goodbye'
  return snapshot.value.hasTag('over') ? 'result' : 'play'
})

// They arrive during the splash, long before a first game can end.
onMounted(() => afterPaint(loadExtras))

// A review keeps these keys from the game behind it.
const historyKey = (type: 'UNDO' | 'REDO') => () => screen.value !== 'review' && send({ type })
useGameKeys({ 'Mod+Z': historyKey('UNDO'), 'Mod+Shift+Z': historyKey('REDO') })

// Focus follows the game, so that a keyboard is never left on a button that has gone.
const playScreen = useTemplateRef('playScreen')
watch(screen, (now, before) => {
  if (now === 'play' && before !== 'splash') afterPaint(() => isActive.value && playScreen.value?.takeFocus())
})
</script>

<template>
  <div class="tic-tac-toe">
    <SplashScreen v-if="screen === 'splash'" />
    <template v-else-if="screen === 'goodbye'"
      ><component :is="extras.GoodbyeScreen" v-if="extras"
    /></template>
    <ReviewScreen v-else-if="screen === 'review'" />
    <PlayScreen v-else ref="playScreen" />
  </div>
</template>

<style src="./layout.css" />
<style src="./cursors.css" />
