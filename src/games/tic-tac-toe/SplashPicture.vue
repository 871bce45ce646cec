<script setup lang="ts">
// The build also renders this into index.html, so it can use no actor, no scoped style and no `style` attribute.
import { t } from './text/table.ts'
import MarkShape from '#ui/MarkShape.vue'

const { name } = __ABOUT__
</script>

<template>
  <div class="splash centred">
    <div>
      <MarkShape mark="X" />
      <MarkShape mark="O" />
      <MarkShape mark="X" />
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
    color-scheme: light;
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
      animation: land 0.45s var(--wait, 0s) cubic-bezier(0.3, 1.6, 0.6, 1) both;

      &.O {
        rotate: 5deg;
        translate: 0 -2cqmin;
        --wait: 0.2s;
      }

      &:last-child {
        --wait: 0.4s;
      }
    }

    /* The words have their room before they have their font. */
    :is(strong, p) {
      align-self: stretch;
      height: 1lh;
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
