<script setup lang="ts">
import { TAGS } from '#locales/languages/index.ts'
import { t } from '#locales/settings.ts'
import { inputValue } from '#ui/input.ts'

/** `value` is a language's tag, or empty for the browser's language. */
defineProps<{ value: string }>()
defineEmits<{ choose: [tag: string] }>()

/** Each language is named in its own words, so that it can be found from any other. */
function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1)
}
</script>

<template>
  <select
    class="button"
    :aria-label="t('language.label')"
    :value
    @change="$emit('choose', inputValue($event))"
  >
    <option value="">{{ t('language.automatic') }}</option>
    <option v-for="tag in TAGS" :key="tag" :value="tag" :lang="tag">{{ ownName(tag) }}</option>
  </select>
</template>
