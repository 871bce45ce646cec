<script setup lang="ts">
import { computed } from 'vue'
import { currentLanguage } from '#locales/i18n.ts'
import { t } from '#locales/words.ts'
import { BUILT_IN_LANGUAGE } from '#machines/core/alphabets.ts'
import { WORD_LEVELS, type WordLevel, type WordSettings } from '#machines/core/words.ts'
import AppIcon from '../AppIcon.vue'
import { inputValue } from '../input.ts'
import { WORD_LIST_ICON } from './builtIn.ts'

const { settings } = defineProps<{ settings: WordSettings }>()
const emit = defineEmits<{ level: [level: WordLevel]; words: [] }>()

const areWordsForeign = computed(
  () => settings.words.length === 0 && new Intl.Locale(currentLanguage()).language !== BUILT_IN_LANGUAGE,
)

function chooseLevel(event: Event): void {
  const level = WORD_LEVELS.find((known) => known === inputValue(event))
  if (level) emit('level', level)
}
</script>

<template>
  <p v-if="areWordsForeign">{{ t('builtInAreEnglish') }}</p>
  <select class="button" :aria-label="t('level.label')" :value="settings.level" @change="chooseLevel">
    <option v-for="level in WORD_LEVELS" :key="level" :value="level">{{ t(`level.${level}`) }}</option>
  </select>
  <button class="button" @click="emit('words')">
    <AppIcon :path="WORD_LIST_ICON" />{{ t(settings.words.length > 0 ? 'button.own' : 'button.builtIn') }}
  </button>
</template>

<style scoped>
p {
  width: 100%;
  color: var(--ink-soft);
  font-size: 0.8rem;
  line-height: 1.2;
  text-align: center;
}
</style>
