<script setup lang="ts" generic="Event">
import { useTemplateRef } from 'vue'
import AppIcon from '#ui/AppIcon.vue'
import type { PuzzleAction } from './actions.ts'

/** A place keeps its button, and so the focus, as its action changes. */
defineProps<{ actions: PuzzleAction<Event>[]; snapshot: { can(event: Event): boolean } }>()
defineEmits<{ send: [event: Event] }>()

const row = useTemplateRef('row')
defineExpose({
  /** A negative place counts from the end. */
  focus: (place = 0) => [...(row.value?.querySelectorAll('button') ?? [])].at(place)?.focus(),
  hasFocus: () => row.value?.contains(document.activeElement) ?? false,
})
</script>

<template>
  <div ref="row" class="row" :class="{ crowded: actions.length > 2 }">
    <button
      v-for="({ label, icon, event, isPrimary }, place) in actions"
      :key="place"
      class="button"
      :class="{ primary: isPrimary }"
      :aria-disabled="!snapshot.can(event)"
      @click="$emit('send', event)"
    >
      <AppIcon v-if="icon" :path="icon" />{{ label }}
    </button>
  </div>
</template>

<style scoped>
.row {
  display: flex;
  gap: 0.5rem;
  padding-block-end: 0.2rem;
}

.button {
  flex: 1;
  height: clamp(var(--control), 6.4cqh, 3.4rem);
  padding: 0 0.5em;
}

@container stage (width < 25rem) or (height < 34rem) {
  .crowded {
    font-size: 0.9rem;

    .button {
      flex-basis: auto;
    }

    .icon {
      display: none;
    }
  }
}
</style>
