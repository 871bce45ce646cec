<script setup lang="ts">
import VizButton from '../parts/VizButton.vue'
import { t } from '../text/saved.ts'

defineProps<{ problem: string }>()
defineEmits<{ dismiss: [] }>()
</script>

<template>
  <div class="problem">
    <p role="alert">{{ problem }}</p>
    <VizButton @click="$emit('dismiss')">{{ t('dismiss') }}</VizButton>
  </div>
</template>

<style scoped>
.problem {
  position: absolute;
  inset: auto 8px 8px;
  z-index: 10;
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 8px 12px;
  border: 1px solid var(--viz-no);
  border-radius: var(--viz-radius);
  background: var(--viz-surface);
}

p {
  flex: 1;
  color: var(--viz-no);
  overflow-wrap: anywhere;
}
</style>
