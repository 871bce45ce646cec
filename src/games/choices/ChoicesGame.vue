<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { t } from './text/game.ts'
import { t as common } from '#locales/common.ts'
import { SCREENS } from '#machines/choices/events.ts'
import FarewellScreen from '#ui/FarewellScreen.vue'
import { useRestore } from '#ui/restore.ts'
import ConnectingScreen from './ConnectingScreen.vue'
import LoginScreen from './LoginScreen.vue'
import MenuScreen from './MenuScreen.vue'
import GameScreen from './play/GameScreen.vue'
import ScoresScreen from './ScoresScreen.vue'
import { useChoices } from './useChoices.ts'

const AdminScreen = defineAsyncComponent(() => import('./admin/AdminScreen.vue'))

const { snapshot, send } = useChoices()
const { canRestore, restore } = useRestore()
const standing = computed(() => snapshot.value.context.standing)
const screen = computed(() => SCREENS.find((inside) => snapshot.value.matches({ inside })))
const caption = computed(() => {
  const { session } = snapshot.value.context
  return session?.user?.username ?? t(session ? 'place.classroom' : 'place.device')
})
</script>

<template>
  <FarewellScreen v-if="snapshot.matches({ inside: 'goodbye' })" @again="send({ type: 'PLAY' })">
    <strong v-if="standing">{{ t('goodbye.progress', standing) }}</strong>
    <button class="button" @click="send({ type: 'MENU' })">{{ t('goodbye.menu') }}</button>
  </FarewellScreen>
  <AdminScreen v-else-if="screen === 'admin'" :username="caption" @back="send({ type: 'MENU' })" />
  <div v-else class="monitor">
    <div class="terminal phosphor">
      <header>
        <button v-if="screen" class="key back" @click="send({ type: 'MENU' })">{{ t('back') }}</button>
        <button v-if="canRestore" class="key undo" @click="restore">{{ common('undo.label') }}</button>
        <bdi class="clip">{{ caption }}</bdi>
      </header>
      <!-- A new game is a new actor, and the key gives it a new screen. -->
      <GameScreen v-if="screen === 'game'" :key="snapshot.children.turns?.sessionId" />
      <ScoresScreen v-else-if="screen === 'scores'" />
      <MenuScreen v-else-if="snapshot.matches({ inside: 'menu' }) || snapshot.matches('loggingOut')" />
      <LoginScreen v-else-if="snapshot.matches('login')" />
      <ConnectingScreen v-else-if="snapshot.matches('connecting')" />
    </div>
  </div>
</template>

<style src="./terminal.css" />
