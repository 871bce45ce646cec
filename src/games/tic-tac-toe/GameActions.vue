<script setup lang="ts">
import { computed } from 'vue'
import type { TicTacToeEvent, TicTacToeSnapshot } from '../../../machines/tic-tac-toe/machine.ts'
import AppIcon from '../../ui/AppIcon.vue'
import { BULB, LENS, REDO, UNDO } from '../../ui/icons.ts'

const { snapshot } = defineProps<{ snapshot: TicTacToeSnapshot; send: (event: TicTacToeEvent) => void }>()

const isOver = computed(() => snapshot.hasTag('over'))
const TOOLS = [
  ['UNDO', 'Undo', UNDO],
  ['REDO', 'Redo', REDO],
  ['HINT', 'Hint', BULB],
  ['REVIEW', 'Review', LENS],
] as const
const tools = computed(() => (isOver.value ? [TOOLS[0], TOOLS[3]] : TOOLS.slice(0, 3)))
</script>

<template>
  <!-- Keyed, so that the buttons of an ending arrive as new ones rather than push the others aside. -->
  <div :key="`${isOver}`" class="actions" :class="{ over: isOver }">
    <template v-if="isOver">
      <button class="button primary" aria-describedby="status" @click="send({ type: 'NEW_GAME' })">
        Play again
      </button>
      <button class="button" @click="send({ type: 'END_PLAY' })">End play</button>
    </template>
    <button v-if="snapshot.can({ type: 'RETRY' })" class="button primary" @click="send({ type: 'RETRY' })">
      Try again
    </button>
    <template v-else>
      <button
        v-for="[type, name, path] in tools"
        :key="type"
        class="button tool"
        :aria-label="name"
        :title="name"
        :aria-disabled="!snapshot.can({ type })"
        @click="send({ type })"
      >
        <AppIcon :path /><span>{{ name }}</span>
      </button>
    </template>
  </div>
</template>
