<script setup lang="ts">
import FarewellScreen from '../FarewellScreen.vue'
import RestoreButton from '../RestoreButton.vue'

export interface Stat {
  label: string
  value: string | number
  role?: 'timer'
}

defineProps<{
  title: string
  /** A heading to show in place of the title. */
  heading?: string
  instructions: string
  stats: Stat[]
  /** While this is set, the goodbye screen shows it in place of the game. */
  farewell?: string
}>()
defineEmits<{ again: [] }>()
</script>

<template>
  <FarewellScreen v-if="farewell !== undefined" @again="$emit('again')"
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
    <footer><RestoreButton /><slot name="controls" /></footer>
  </div>
</template>

<style src="./quick.css" />
