<script setup lang="ts">
import { computed } from 'vue'
import { useChild } from '#games/useChild.ts'
import AppIcon from '#ui/AppIcon.vue'
import { CALENDAR, DOWNLOAD } from '#ui/icons.ts'
import { TEACHER } from '../learn/cast.ts'
import ComputerCharacter from '../table/ComputerCharacter.vue'
import { t as lessons } from '../text/lessons.ts'
import { t } from '../text/table.ts'
import { useTicTacToe } from '../useTicTacToe.ts'

const ICONS = { puzzle: CALENDAR, install: DOWNLOAD }

const game = useTicTacToe()
const { snapshot, send } = useChild(() => game.snapshot.value.children.nextThing)

const offer = computed(() => (snapshot.value.matches('offering') ? snapshot.value.context.offer : null))
</script>

<template>
  <button v-if="offer" class="next-thing" @click="send({ type: 'ACCEPT' })">
    <!-- A child who cannot read the line can still tap the teacher. -->
    <ComputerCharacter v-if="offer.kind === 'lesson'" :level="TEACHER" />
    <AppIcon v-else :path="ICONS[offer.kind]" />
    <span v-if="offer.kind === 'lesson'">{{
      lessons('offer', { lesson: lessons(`name.${offer.lesson}`) })
    }}</span>
    <span v-else>{{ t(`next.${offer.kind}`) }}</span>
  </button>
</template>

<style>
@layer game {
  .match {
    /* The offer shares the line under the board with the farewell, which keeps this much of it. */
    --farewell: 43%;

    &:has(> .next-thing) {
      --detail-text: clamp(0.75rem, min(var(--line) * 0.36, var(--board) * 0.04), 1.3rem);
    }

    &:has(> .next-thing) .status > .detail {
      inset-inline-end: calc(100% - var(--farewell));
      justify-content: end;
      text-align: end;

      /* A line that also says how the game ended, or why it is not counted. */
      .long {
        font-size: clamp(0.75rem, var(--line) * 0.22, 1rem);
      }
    }

    > .next-thing {
      position: absolute;
      grid-area: detail;
      inset-block: 0;
      inset-inline-start: var(--farewell);
      display: flex;
      align-items: center;
      gap: 0.35em;
      max-width: calc(100% - var(--farewell));
      /* Where the line is lower than a control, the button reaches up over the board, which takes no more moves. */
      margin-block-start: min(0px, var(--detail) - var(--control));
      padding: max(0px, var(--control) - var(--detail)) 0 0;
      padding-inline: 0.7em 0.2em;
      border-radius: var(--radius);
      background: none;
      color: var(--accent);
      font-size: var(--detail-text);
      font-weight: 500;
      line-height: 1.1;
      text-align: start;
      cursor: pointer;
      animation: appear 0.3s;

      .character {
        flex: none;
        width: min(2.3em, var(--detail) - 0.25rem);
        animation: wave-hello 0.35s 0.8s ease-in-out 6 alternate;
      }

      span {
        text-decoration: underline color-mix(in srgb, currentcolor 40%, transparent);
        text-underline-offset: 0.2em;
      }

      &:hover span {
        text-decoration-color: currentcolor;
      }
    }

    /* Here the controls come straight after the line, and an offer of two lines must clear their focus ring. */
    @container stage (aspect-ratio < 5 / 4) and (height < 36rem) {
      &:has(> .next-thing) .status > .detail,
      > .next-thing {
        line-height: 1;
        translate: 0 -0.2rem;
      }
    }

    /* A short window has no room for the offer beside a long line. */
    @container stage (height < 36rem) {
      &:has(.detail .long) {
        --farewell: 100%;

        > .next-thing {
          display: none;
        }

        .status > .detail {
          justify-content: center;
          text-align: center;
        }
      }
    }
  }

  @keyframes wave-hello {
    to {
      rotate: -14deg;
    }
  }
}
</style>
