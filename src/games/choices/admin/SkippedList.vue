<script setup lang="ts">
import type { Skipped } from '#machines/choices/classroom.ts'

defineProps<{ skipped: Skipped[] }>()

const NAMED = 200
</script>

<template>
  <details v-if="skipped.length > 0" :open="skipped.length <= 10" class="warn">
    <summary>{{ skipped.length.toLocaleString() }} skipped</summary>
    <p v-for="({ line, reason }, index) in skipped.slice(0, NAMED)" :key="index">
      Line {{ line }}: {{ reason }}
    </p>
    <p v-if="skipped.length > NAMED">And {{ (skipped.length - NAMED).toLocaleString() }} more after these.</p>
  </details>
</template>
