<script setup lang="ts">
import { shallowRef } from 'vue'
import { t } from '#locales/common.ts'

/** `route` is the part from the `#` on. */
const { route } = defineProps<{ route: string }>()

const link = location.origin + location.pathname + route

const outcome = shallowRef<'copying' | 'copied' | 'copyByHand'>('copying')
// Plain http has no clipboard, and a browser may refuse it.
Promise.resolve()
  .then(() => navigator.clipboard.writeText(link))
  .then(
    () => (outcome.value = 'copied'),
    () => (outcome.value = 'copyByHand'),
  )

const selectAll = (event: Event): void => (event.target as HTMLInputElement).select()
</script>

<template>
  <input
    class="text-box"
    type="text"
    readonly
    autofocus
    :aria-label="t('link.label')"
    :value="link"
    @focus="selectAll"
  />
  <strong aria-live="polite">{{ t(`link.${outcome}`) }}</strong>
</template>
