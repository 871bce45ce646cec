<script setup lang="ts">
import { computed } from 'vue'
import { t } from '#locales/words.ts'
import { WORD_LEVELS, type WordLevel, type WordSettings } from '#machines/core/words.ts'
import AppIcon from '../AppIcon.vue'
import { WORD_LIST_ICON } from './words.ts'

const { settings } = defineProps<{ settings: WordSettings }>()
const emit = defineEmits<{ level: [level: WordLevel]; words: [] }>()

const chosenLevel = computed({ get: () => settings.level, set: (level) => emit('level', level) })
</script>

<template>
  <select v-model="chosenLevel" class="button" :aria-label="t('level.label')">
    <option v-for="level in WORD_LEVELS" :key="level" :value="level">{{ t(`level.${level}`) }}</option>
  </select>
  <button class="button" @click="emit('words')">
    <AppIcon :path="WORD_LIST_ICON" />{{ t(settings.words.length > 0 ? 'button.own' : 'button.builtIn') }}
  </button>
</template>
