<script setup lang="ts">
import { computed } from 'vue'
import type { TicTacToeEvent, TicTacToeSnapshot } from '#machines/tic-tac-toe/machine.ts'
import AppIcon from '#ui/AppIcon.vue'
import { BULB, LENS, REDO, UNDO } from '#ui/icons.ts'

const { snapshot } = defineProps<{ snapshot: TicTacToeSnapshot; send: (event: TicTacToeEvent) => void }>()

const isOver = computed(() => snapshot.hasTag('over'))
const TOOLS = [
  ['UNDO', 'Undo', UNDO],
  ['REDO', 'Redo', REDO],
  ['HINT', 'Hint', BULB],
  ['REVIEW', 'Review', LENS],
] as const
const tools = computed(() => [TOOLS[0], TOOLS[1], TOOLS[isOver.value ? 3 : 2]])
</script>

<template>
  <!-- Undo and Redo never move: one click too many must not land on a button that clears the board. -->
  <div class="actions">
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
    <template v-if="isOver">
      <button class="button primary" aria-describedby="status" @click="send({ type: 'NEW_GAME' })">
        Play again
      </button>
      <button class="button" @click="send({ type: 'END_PLAY' })">End play</button>
    </template>
    <button
      v-else-if="snapshot.can({ type: 'RETRY' })"
      class="button primary"
      @click="send({ type: 'RETRY' })"
    >
      Try again
    </button>
  </div>
</template>
