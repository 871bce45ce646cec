<script setup lang="ts">
import { t } from '../text/friend.ts'
import type { Reaction } from '#machines/tic-tac-toe/match/live/protocol.ts'
import ReactionArt from './ReactionArt.vue'

defineProps<{ name: string; reaction?: Reaction | null }>()
</script>

<template>
  <div aria-live="polite">
    <div
      v-if="reaction"
      :key="reaction"
      class="bubble"
      role="img"
      :aria-label="t('reaction.from', { name, reaction: t(`reaction.${reaction}`) })"
    >
      <ReactionArt :reaction />
    </div>
  </div>
</template>

<style scoped>
/* It lies over the character's shoulder, on the side of the board, and its sharp corner points at the speaker. */
.bubble {
  position: absolute;
  z-index: 2;
  inset-block-start: -4%;
  inset-inline-start: 74%;
  width: max(3.2rem, 50%);
  padding: max(0.4rem, 6%);
  border: 0.14rem solid var(--mark);
  border-radius: 50%;
  border-end-start-radius: 12%;
  background: var(--surface);
  box-shadow: 0.1rem 0.25rem 0.5rem var(--shadow);
  pointer-events: none;
  animation: pop 0.4s cubic-bezier(0.3, 1.8, 0.6, 1);

  .O & {
    inset-inline: auto 74%;
    border-end-start-radius: 50%;
    border-end-end-radius: 12%;
  }
}

@keyframes pop {
  from {
    scale: 0.3;
  }
}
</style>
