<script setup lang="ts">
import { computed } from 'vue'
import { describeSetup } from './text/describe/table.ts'
import AppIcon from '#ui/AppIcon.vue'
import { PEOPLE } from '#ui/icons.ts'
import { useMatch, useTicTacToe } from './useTicTacToe.ts'

const ROBOT = 'M7 7h10q3 0 3 3v7q0 3-3 3H7q-3 0-3-3v-7q0-3 3-3m5 0V3m-3 9v0m6 0v0m-5 4h4'

const { snapshot, openDialog } = useTicTacToe()
const match = useMatch()
const label = computed(() => describeSetup(snapshot.value.context.round, match.value))
</script>

<template>
  <button class="button game-setup" aria-haspopup="dialog" @click="openDialog('setup')">
    <AppIcon :path="match.kind === 'here' ? ROBOT : PEOPLE" /><span :key="label">{{ label }}</span
    ><AppIcon path="m6 9 6 6 6-6" />
  </button>
</template>

<style>
@layer game {
  .game-setup {
    justify-content: space-between;
    gap: 0.1em;
    padding-inline: 0.35em 0.2em;
    line-height: 1.05;
    white-space: normal;
    text-wrap: balance;

    /* A friend's name can be of any length. */
    span {
      max-height: 2.1em;
      overflow: hidden;
      overflow-wrap: anywhere;
    }

    .icon {
      color: var(--accent);

      &:first-child {
        font-size: 1.25em;
      }
    }
  }
}
</style>
