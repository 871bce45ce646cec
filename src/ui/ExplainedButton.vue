<script setup lang="ts">
import { useId } from 'vue'
import AppIcon from './AppIcon.vue'

/** Attributes and listeners go to the button. */
defineOptions({ inheritAttrs: false })
defineProps<{ icon: string; label: string; note: string }>()

const noteId = useId()
</script>

<template>
  <div class="explained">
    <button class="button" v-bind="$attrs" :aria-describedby="noteId">
      <AppIcon :path="icon" />{{ label }}
    </button>
    <p :id="noteId" aria-live="polite">{{ note }}</p>
  </div>
</template>

<style scoped>
.explained {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.6rem 0.8rem;
}

p {
  flex: 1 6rem;
  color: var(--ink-soft);
  font-size: 0.85rem;
  line-height: 1.2;
}
</style>
