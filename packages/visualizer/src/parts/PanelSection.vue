<script setup lang="ts">
import { shallowRef } from 'vue'

defineProps<{ title: string }>()

const isOpen = shallowRef(true)
</script>

<template>
  <div class="section" :class="{ folded: !isOpen }" role="group" :aria-label="title">
    <h3>
      <button class="viz-fold" :aria-expanded="isOpen" @click="isOpen = !isOpen">{{ title }}</button>
    </h3>
    <div v-if="isOpen" class="body" data-scrolls tabindex="0"><slot /></div>
  </div>
</template>

<style scoped>
.section {
  display: flex;
  flex: var(--share, 1) 1 0;
  flex-direction: column;
  min-height: 0;
  border-bottom: 1px solid var(--viz-line);

  &.folded {
    flex: none;
  }
}

.body {
  min-height: 0;
  max-height: var(--tallest-section, none);
  padding: 2px 10px 8px;
  overflow: auto;
  outline-offset: -2px;
}
</style>
