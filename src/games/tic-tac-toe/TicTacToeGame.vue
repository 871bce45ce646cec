<script lang="ts">
// These are shared by every instance, so that only the first has to wait for them.
const DailyScreen = defineAsyncComponent(() => import('./daily/DailyScreen.vue'))
const LearnScreen = defineAsyncComponent(() => import('./learn/LearnScreen.vue'))
const PastGamesScreen = defineAsyncComponent(() => import('./past/PastGamesScreen.vue'))
const ReviewScreen = defineAsyncComponent(() => import('./coach/ReviewScreen.vue'))
</script>

<script setup lang="ts">
import { computed, defineAsyncComponent, onErrorCaptured, onMounted, useTemplateRef, watch } from 'vue'
import { useGameKeys } from '#ui/keys.ts'
import { afterPaint } from '#ui/paint.ts'
import { useRestore } from '#ui/restore.ts'
import GoodbyeScreen from './GoodbyeScreen.vue'
import PlayScreen from './PlayScreen.vue'
import SplashScreen from './SplashScreen.vue'
import { useScreens, useTicTacToe } from './useTicTacToe.ts'

const { snapshot, send, isActive } = useTicTacToe()
const screens = useScreens()

const screen = computed(() => {
  const inView = screens.snapshot.value
  if (inView.hasTag('review')) return 'review'
  if (inView.matches('daily')) return inView.matches({ daily: 'open' }) ? 'daily' : 'loading'
  if (inView.matches('learn')) return inView.matches({ learn: 'open' }) ? 'learn' : 'loading'
  if (inView.matches('pastGames')) return 'pastGames'
  if (snapshot.value.matches('splash')) return 'splash'
  if (snapshot.value.matches('goodbye')) return 'goodbye'
  return snapshot.value.hasTag('over') ? 'result' : 'play'
})

// A screen whose code cannot be fetched must not leave the player with nothing to see.
onErrorCaptured(() => screens.send({ type: 'GO', address: { screen: 'table' } }))

// Every other screen keeps these keys from the round behind it.
const step = (type: 'UNDO' | 'REDO'): false | void =>
  screens.snapshot.value.matches('table') && send({ type })
// Straight after New game or End play, the key for undoing is the app's.
const { canRestore, isRestored } = useRestore()
useGameKeys({ 'Mod+Z': () => !canRestore.value && step('UNDO'), 'Mod+Shift+Z': () => step('REDO') })

// Focus follows the game, so that a keyboard is never left on a button that has gone.
const playScreen = useTemplateRef('playScreen')
const focusBoard = (): void => afterPaint(() => isActive.value && playScreen.value?.takeFocus())
watch(screen, (now, before) => now === 'play' && before !== 'splash' && focusBoard())
onMounted(() => isRestored && focusBoard())
</script>

<template>
  <div class="tic-tac-toe">
    <SplashScreen v-if="screen === 'splash'" />
    <GoodbyeScreen v-if="screen === 'goodbye'" />
    <ReviewScreen v-else-if="screen === 'review'" />
    <DailyScreen v-else-if="screen === 'daily'" />
    <LearnScreen v-else-if="screen === 'learn'" />
    <PastGamesScreen v-else-if="screen === 'pastGames'" />
    <!-- The table is laid out behind the splash, so that it is ready when that ends. -->
    <PlayScreen
      v-else-if="screen !== 'loading'"
      ref="playScreen"
      :class="{ 'behind-splash': screen === 'splash' }"
    />
  </div>
</template>

<style src="./layout.css" />
<style src="./cursors.css" />
<style src="./table/moods.css" />
