<script setup lang="ts">
import { t as common } from '#locales/common.ts'
import AppIcon from '#ui/AppIcon.vue'
import { CLOSE } from '#ui/icons.ts'

defineProps<{ title: string; subtitle: string }>()
defineEmits<{ close: [] }>()
</script>

<template>
  <header>
    <div class="title">
      <h2>{{ title }}</h2>
      <p>{{ subtitle }}</p>
    </div>
    <p class="kind"><slot /></p>
    <button class="button" :aria-label="common('close')" @click="$emit('close')">
      <AppIcon :path="CLOSE" />
    </button>
  </header>
</template>

<style scoped>
header {
  display: grid;
  /* The last column is left free for the tool bar. */
  grid-template: 'close title tools' auto 'kind kind kind' auto / auto minmax(0, 1fr) calc(
      2 * var(--control) + 0.3rem
    );
  align-items: center;
  gap: clamp(0.2rem, 1cqh, 0.8rem) 0.5rem;
}

.title {
  grid-area: title;
  line-height: 1.15;
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 0.5rem;

  p {
    color: var(--ink-soft);
    font-size: clamp(var(--small-text), 3.6cqmin, 0.95rem);
  }
}

h2 {
  color: light-dark(#c2331e, var(--warm));
  font-size: clamp(1rem, 5cqh - 0.1rem, 1.5rem);
}

.kind {
  grid-area: kind;
  justify-content: center;
  display: flex;
  align-items: baseline;
  gap: 0.45em;
  font-size: clamp(0.85rem, 3.8cqmin, 1.05rem);
  font-weight: 500;
}

.button {
  grid-area: close;
  padding: 0;
}
</style>
