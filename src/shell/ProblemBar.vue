<script setup lang="ts">
import type { Problem } from '#machines/app/machine.ts'

defineProps<{ problems: readonly Problem[] }>()
defineEmits<{ dismiss: [] }>()

const reload = (): void => location.reload()
</script>

<template>
  <div class="problems" role="alert">
    <div>
      <p v-for="{ text } in problems" :key="text">{{ text }}</p>
    </div>
    <button v-if="problems.some((problem) => problem.reload)" class="button" @click="reload">Reload</button>
    <button class="button" @click="$emit('dismiss')">Dismiss</button>
  </div>
</template>

<style>
@layer shell {
  .problems {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3rem 0.8rem;
    padding: 0.45rem 0.8rem 0.6rem;
    background: light-dark(#ffdf8a, #5c3d08);
    font-size: 0.9rem;

    > div {
      flex: 1 12rem;
      max-width: max-content;
    }
  }
}
</style>
