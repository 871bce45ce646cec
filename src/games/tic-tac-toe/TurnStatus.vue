<script setup lang="ts">
import { computed } from 'vue'
import type { TicTacToeSnapshot } from '#machines/tic-tac-toe/machine.ts'
import { describeLastMove, headline, reminder } from '#machines/tic-tac-toe/words.ts'

const { snapshot } = defineProps<{ snapshot: TicTacToeSnapshot }>()

const said = computed(() => headline(snapshot.context))
const aside = computed(() => {
  if (snapshot.hasTag('over')) return 'Thanks for playing!'
  const isBusy = Object.keys(snapshot.children).length > 0
  return snapshot.context.advice.summary ?? (isBusy ? 'Thinking…' : reminder(snapshot.context))
})
</script>

<template>
  <div id="status" class="status" :class="{ over: snapshot.hasTag('over') }" role="status">
    <span class="unseen">{{ describeLastMove(snapshot.context) }} </span>
    <!-- Each sentence is a new element, so that centred text never counts as moving. -->
    <strong :key="said.name + said.rest" :class="said.mark">
      <bdi class="clip">{{ said.name }}</bdi><span>{{ said.rest }}</span>
    </strong>
    <p :key="aside">{{ aside }}</p>
  </div>
</template>

<style>
@layer game {
  .status {
    width: 100%;
    text-align: center;

    strong {
      display: flex;
      justify-content: center;
      font-size: var(--headline);
      line-height: 1.2;
      white-space: pre;
    }

    &.over strong {
      animation: cheer 0.5s cubic-bezier(0.3, 1.8, 0.6, 1);
    }

    .X bdi {
      color: light-dark(#c2321d, var(--warm));
    }

    .O bdi {
      color: light-dark(#066a94, var(--cool));
    }

    p {
      height: 1.3em;
      font-size: clamp(0.85rem, var(--headline) * 0.65, 1.05rem);
      color: var(--ink-soft);

      @container stage (aspect-ratio >= 5 / 4) {
        height: 2.6em;
      }
    }
  }

  @keyframes cheer {
    from {
      scale: 0.6;
    }
  }
}
</style>
