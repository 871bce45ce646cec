<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import type { ChoicesEvent } from '#machines/choices/machine.ts'

defineProps<{ hasFailed: boolean }>()
defineEmits<{ send: [event: ChoicesEvent] }>()

const retry = useTemplateRef('retry')
watchPostEffect(() => retry.value?.focus())
</script>

<template>
  <!-- An answer usually comes before this has appeared. -->
  <div class="screen narrow" :class="{ booting: !hasFailed }">
    <template v-if="hasFailed">
      <p class="bad" role="alert">The classroom server cannot be reached.</p>
      <button ref="retry" class="key main" @click="$emit('send', { type: 'RETRY' })">Try again</button>
    </template>
    <p v-else class="caret">Looking for a classroom…</p>
    <button class="key" @click="$emit('send', { type: 'ALONE' })">Play on your own</button>
  </div>
</template>
