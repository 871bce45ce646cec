<script setup lang="ts">
import { computed } from 'vue'
import { describeLanguage } from '#locales/describe/word-lists.ts'
import { currentLanguage } from '#locales/i18n.ts'
import { t } from '#locales/word-lists.ts'
import { ALPHABETS, UNKNOWN_LANGUAGE } from '#machines/core/alphabets.ts'
import { inputValue } from '../input.ts'

/** While no language is `chosen`, the `detected` one applies. */
const { detected } = defineProps<{ chosen: string | undefined; detected: string }>()
const emit = defineEmits<{ choose: [language: string | undefined] }>()

const automatic = computed(() =>
  detected === UNKNOWN_LANGUAGE
    ? t('language.automatic')
    : t('language.detected', { language: describeLanguage(detected) }),
)

const languages = computed(() =>
  Array.from(ALPHABETS.keys(), (tag) => ({ tag, name: describeLanguage(tag) })).sort((a, b) =>
    a.name.localeCompare(b.name, currentLanguage()),
  ),
)
</script>

<template>
  <label class="field">
    <span>{{ t('language.label') }}</span>
    <select class="button" :value="chosen ?? ''" @change="emit('choose', inputValue($event) || undefined)">
      <option value="">{{ automatic }}</option>
      <option v-for="{ tag, name } in languages" :key="tag" :value="tag">{{ name }}</option>
    </select>
  </label>
</template>
