<script setup lang="ts">
import { t } from '#locales/tic-tac-toe.ts'
import { useGameKeys } from '#ui/keys.ts'
import { useWindowEvent } from '#ui/listen.ts'
import MarkShape from '#ui/MarkShape.vue'
import { useTicTacToe } from './useTicTacToe.ts'

const { send } = useTicTacToe()
const skip = (): void => send({ type: 'SKIP' })
const { name } = __ABOUT__

useGameKeys({ any: skip })
useWindowEvent('click', skip)
useWindowEvent('contextmenu', skip)
</script>

<template>
  <div class="splash centred">
    <div>
      <MarkShape
        v-for="(mark, index) in ['X', 'O', 'X'] as const"
        :key="index"
        :mark
        :style="{ '--wait': `${index * 0.2}s` }"
      />
    </div>
    <strong>{{ name }}</strong>
    <p>{{ t('tagline') }}</p>
  </div>
</template>

<style>
@layer game {
  .splash {
    z-index: 2;
    gap: 2cqmin;
    color: #fff;
    background:
      radial-gradient(circle at 0 0, #ff7a45, transparent 55%),
      radial-gradient(circle at 100% 100%, #13b5e0, transparent 55%),
      radial-gradient(circle at 100% 0, #e0409a, transparent 50%) #4b36b8;
    font-size: max(1.1rem, 3.4cqmin);

    div {
      display: flex;
      gap: 4cqmin;
      margin-bottom: 3cqmin;
    }

    .mark {
      --warm: #f4553d;
      --cool: #0d9cd0;
      width: 22cqmin;
      padding: 1.5cqmin;
      border-radius: 20%;
      background: #fffaf1;
      box-shadow:
        0.3cqmin 1.4cqmin #d6bb96,
        1.5cqmin 3.5cqmin 4cqmin #1a0f5080;
      rotate: -7deg;
      animation: land 0.45s var(--wait) cubic-bezier(0.3, 1.6, 0.6, 1) backwards;

      &.O {
        rotate: 5deg;
        translate: 0 -2cqmin;
      }
    }

    strong {
      font-size: 15cqmin;
      line-height: 1;
      text-shadow: 0.2cqmin 0.8cqmin #2a1a80;
    }
  }

  @keyframes land {
    from {
      scale: 0;
      rotate: 30deg;
    }
  }
}
</style>
