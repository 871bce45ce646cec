<script setup lang="ts">
import { t } from '../text/game.ts'
import type { Verdict } from './useTurn.ts'

defineProps<{ text: string; lang?: string; number: number; verdict?: Verdict; isDisabled: boolean }>()
defineEmits<{ choose: [] }>()
</script>

<template>
  <button
    class="key main"
    :class="verdict"
    :data-key="number"
    :aria-keyshortcuts="String(number)"
    :aria-disabled="isDisabled"
    @click="$emit('choose')"
  >
    <span dir="auto" :lang>{{ text }}</span>
    <span v-if="verdict" class="unseen">{{ t(`verdict.${verdict}`) }}</span>
  </button>
</template>

<style scoped>
.key {
  display: flex;
  align-items: center;
  gap: 0.7em;
  padding: clamp(0.3em, 1.6cqh, 0.9em) 0.8em;
  overflow-wrap: anywhere;
  text-align: start;

  > span {
    white-space: pre-wrap;
  }

  &::before {
    content: '[' attr(data-key) ']' / '';
    flex: none;
  }

  &[aria-disabled='true'] {
    border-color: var(--line);
  }

  &.sending {
    border-color: var(--amber);
    color: var(--amber);
    background: none;

    &::before {
      content: '[…]' / '';
    }
  }

  &.right {
    border-color: var(--green);
    color: var(--green);

    &::before {
      content: '[✓]' / '';
    }
  }

  &.wrong {
    border-color: var(--red);
    color: var(--red);
    animation: glitch 0.12s steps(2) 3;

    &::before {
      content: '[✗]' / '';
    }
  }
}

@keyframes glitch {
  to {
    translate: 0.4em 0;
  }
}
</style>
