<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed } from 'vue'
import { userOf } from '#machines/choices/context.ts'
import type { LocalScores } from '#machines/choices/format.ts'
import type { ChoicesActor, ChoicesEvent } from '#machines/choices/machine.ts'
import FarewellScreen from '#ui/FarewellScreen.vue'
import type { ComponentLoader } from '#ui/lazy.ts'
import LazyView from '#ui/LazyView.vue'
import { useTitle } from '#ui/quick/title.ts'
import { useBrowserBack } from './back.ts'
import ConnectingScreen from './ConnectingScreen.vue'
import GameScreen from './GameScreen.vue'
import LoginScreen from './LoginScreen.vue'
import MenuScreen from './MenuScreen.vue'
import ScoresScreen from './ScoresScreen.vue'
import { useOtherTabs } from './tabs.ts'

const { actor } = defineProps<{ actor: ChoicesActor; summary?: LocalScores; active: boolean }>()
defineEmits<{ dialog: [name: string] }>()

const snapshot = useSelector(actor, (current) => current)
const send = (event: ChoicesEvent): void => actor.send(event)
const user = computed(() => userOf(snapshot.value.context))
const isIn = (inside: 'game' | 'scores' | 'admin' | 'goodbye'): boolean => snapshot.value.matches({ inside })
const loadAdmin: ComponentLoader = () => import('./admin/AdminScreen.vue')

useTitle('Choices')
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
      <LazyView v-else-if="isIn('admin')" :load="loadAdmin" :user @expired="send({ type: 'EXPIRED' })" />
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
