<script setup lang="ts">
import { WORD_LEVELS, type WordLevel, type WordSettings } from '#machines/core/words.ts'
import AppIcon from '../AppIcon.vue'
import { wordListDialog } from './words.ts'

defineProps<{ settings: WordSettings }>()
defineEmits<{ level: [level: WordLevel]; words: [] }>()
</script>

<template>
  <select
    class="button"
    aria-label="Level"
    :value="settings.level"
    @change="$emit('level', ($event.target as HTMLSelectElement).value as WordLevel)"
  >
    <option v-for="level in WORD_LEVELS" :key="level" :value="level">
      {{ level[0]?.toUpperCase() + level.slice(1) }}
    </option>
  </select>
  <button class="button" @click="$emit('words')">
    <AppIcon :path="wordListDialog.icon" />{{ settings.words.length > 0 ? 'Own words' : 'Words' }}
  </button>
</template>
