<script setup lang="ts">
import { shallowRef } from 'vue'

/** `route` is the part from the `#` on. */
const { route } = defineProps<{ route: string }>()

const link = location.origin + location.pathname + route

const outcome = shallowRef('Copying…')
// Plain http has no clipboard, and a browser may refuse it.
Promise.resolve()
  .then(() => navigator.clipboard.writeText(link))
  .then(
    () => (outcome.value = 'Copied.'),
    () => (outcome.value = 'Select the link and copy it.'),
  )

const selectAll = (event: Event): void => (event.target as HTMLInputElement).select()
</script>

<template>
  <input class="text-box" type="text" readonly autofocus aria-label="Link" :value="link" @focus="selectAll" />
  <strong aria-live="polite">{{ outcome }}</strong>
</template>
