<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import FarewellScreen from '../FarewellScreen.vue'

export interface Stat {
  label: string
  value: string | number
  role?: 'timer'
}

defineProps<{
  title: string
  /** In place of the title, in the page. */
  heading?: string
  instructions: string
  stats: Stat[]
  /** The score to say goodbye with; while it is set, the game is put away. */
  farewell?: string
}>()
defineEmits<{ again: [] }>()

// On arriving, and on coming back from the goodbye, the keyboard is ready to start.
const controls = useTemplateRef('controls')
watchPostEffect(() => controls.value?.querySelector<HTMLElement>('.primary')?.focus())
</script>

<template>
  <FarewellScreen v-if="farewell" @again="$emit('again')"
    ><strong>{{ farewell }}</strong></FarewellScreen
  >
  <div v-else class="quick">
    <header>
      <h2>{{ heading ?? title }}</h2>
      <p>{{ instructions }}</p>
      <ul class="stats">
        <li v-for="{ label, value, role } in stats" :key="label">
          <span aria-hidden="true">{{ label }}</span>
          <strong :role="role ?? 'group'" :aria-label="label">{{ value }}</strong>
        </li>
      </ul>
      <slot name="aside" />
    </header>
    <div class="field-of-play"><slot /></div>
    <footer ref="controls"><slot name="controls" /></footer>
  </div>
</template>

<style src="./quick.css" />
