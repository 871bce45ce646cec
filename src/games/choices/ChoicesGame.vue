<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { userOf } from '#machines/choices/context.ts'
import type { ChoicesEvent } from '#machines/choices/machine.ts'
import FarewellScreen from '#ui/FarewellScreen.vue'
import { useBrowserBack } from './back.ts'
import ConnectingScreen from './ConnectingScreen.vue'
import GameScreen from './GameScreen.vue'
import LoginScreen from './LoginScreen.vue'
import MenuScreen from './MenuScreen.vue'
import ScoresScreen from './ScoresScreen.vue'
import { useOtherTabs } from './tabs.ts'
import { useChoices } from './useChoices.ts'

const { snapshot, send: sendToChart, summary, isActive: active } = useChoices()
const send = (event: ChoicesEvent): void => sendToChart(event)
const user = computed(() => userOf(snapshot.value.context))
const isIn = (inside: 'game' | 'scores' | 'admin' | 'goodbye'): boolean => snapshot.value.matches({ inside })
const AdminScreen = defineAsyncComponent(() => import('./admin/AdminScreen.vue'))

useBrowserBack(snapshot, send)
useOtherTabs(() => send({ type: 'EXPIRED' }))
</script>

<template>
  <FarewellScreen v-if="isIn('goodbye')" @again="send({ type: 'PLAY' })">
    <strong v-if="snapshot.context.reply"
      >Reputation {{ snapshot.context.reply.reputation }} after turn {{ snapshot.context.reply.turn }}</strong
    >
    <button class="button" @click="send({ type: 'MENU' })">Back to the menu</button>
  </FarewellScreen>
  <div v-else class="monitor" :class="{ wide: isIn('admin') }">
    <div class="terminal phosphor">
      <header>
        <button
          v-if="isIn('game') || isIn('scores') || isIn('admin')"
          class="key back"
          @click="send({ type: 'MENU' })"
        >
          Back
        </button>
        <bdi class="clip">{{
          user?.username ?? (snapshot.context.classroom ? 'classroom' : 'this device')
        }}</bdi>
      </header>
      <GameScreen v-if="isIn('game')" :snapshot :active @send="send" />
      <ScoresScreen v-else-if="isIn('scores')" :summary :context="snapshot.context" @send="send" />
      <AdminScreen v-else-if="isIn('admin') && user" :user @expired="send({ type: 'EXPIRED' })" />
      <MenuScreen v-else-if="snapshot.matches('inside')" :snapshot @send="send" />
      <LoginScreen
        v-else-if="snapshot.matches('login') || snapshot.matches('checking')"
        :snapshot
        @send="send"
      />
      <ConnectingScreen v-else :has-failed="snapshot.matches('unreachable')" @send="send" />
    </div>
  </div>
</template>

<style src="./terminal.css" />
