<script setup lang="ts">
import { computed, shallowRef, useId, watch } from 'vue'
import { VACANCY } from '#machines/rulebound/engine/lexicon.ts'
import { readPosition, type Position } from '#machines/rulebound/engine/position.ts'
import { groupByCell } from '#machines/rulebound/rules/map.ts'
import type { Board } from '#machines/rulebound/rules/things.ts'
import { CELL, cellCorner, spritesOf, type Sprite } from './sprites.ts'
import ThingArt from './ThingArt.vue'

const { board, position } = defineProps<{
  board: Board
  position: Position
}>()

const RIM = 9
const SPARKLE = 'm0-5q1 4 5 5-4 1-5 5-1-4-5-5 4-1 5-5'
/** With more things than this, only their steps are animated. */
const CALM_ABOVE = 400

const id = useId()
const sprites = computed(() => spritesOf(board, position))
const kinds = computed(() => new Set(sprites.value.map(({ kind }) => kind)))

const pathOver = (cells: number[], shape: string): string =>
  cells.map((cell) => `M${cellCorner(board, cell).join(' ')}${shape}`).join('')

const inside = computed(() => {
  const outside = new Set(board.outside)
  return [...Array(board.width * board.height).keys()].filter((cell) => !outside.has(cell))
})
const square = `h${CELL}v${CELL}h-${CELL}z`
const lawn = computed(() => pathOver(inside.value, square))
const mown = computed(() =>
  pathOver(
    inside.value.filter((cell) => ((cell % board.width) + Math.floor(cell / board.width)) % 2),
    square,
  ),
)

const vacantSparkles = computed(() => {
  if (!readPosition(board, position).sparkling.has(VACANCY)) return ''
  const stacks = groupByCell(board, position.things)
  return pathOver(
    inside.value.filter((cell) => stacks[cell]?.length === 0),
    `m16 16${SPARKLE}`,
  )
})

/** What the latest step destroyed, kept while it fades. */
const ghosts = shallowRef<Sprite[]>([])
watch(sprites, (now, before) => {
  const keys = new Set(now.map(({ key }) => key))
  ghosts.value = before.length > CALM_ABOVE ? [] : before.filter(({ key }) => !keys.has(key))
})
</script>

<template>
  <svg
    class="garden"
    :class="{ lively: sprites.length <= CALM_ABOVE }"
    :viewBox="`${-RIM} ${-RIM} ${board.width * CELL + 2 * RIM} ${board.height * CELL + 2 * RIM + 6}`"
    aria-hidden="true"
  >
    <defs>
      <ThingArt v-for="kind in kinds" :id="`${id}-${kind}`" :key="kind" :kind />
    </defs>
    <g stroke-width="12" stroke-linejoin="round">
      <path :d="lawn" stroke="var(--shadow)" transform="translate(2 8)" />
      <path :d="lawn" stroke="var(--tray-side)" transform="translate(0 5)" />
      <path :d="lawn" stroke="var(--tray-lit)" />
    </g>
    <path :d="lawn" fill="#275246" />
    <path :d="mown" fill="#2c5b4d" />
    <path :d="vacantSparkles" fill="#fff6c8" opacity="0.5" />
    <g v-for="sprite in sprites" :key="sprite.key" class="sprite" :style="{ transform: sprite.place }">
      <use :href="`#${id}-${sprite.kind}`" :class="sprite.classes" />
      <path
        v-if="sprite.heading !== undefined"
        class="heading"
        d="m28 12 4 4-4 4z"
        :transform="`rotate(${sprite.heading * 90} 16 16)`"
      />
      <path v-if="sprite.sparkles" class="sparkle" :d="`M5 6${SPARKLE}M27 22${SPARKLE}`" />
    </g>
    <g v-for="ghost in ghosts" :key="ghost.key" :style="{ transform: ghost.place }">
      <ThingArt class="ghost" :kind="ghost.kind" />
    </g>
    <slot />
  </svg>
</template>

<style>
@layer game {
  .garden {
    display: block;
    width: 100%;
    height: 100%;
    forced-color-adjust: none;

    .sprite {
      transition: transform 0.11s ease-out;
    }

    use,
    .ghost {
      transform-origin: 16px 26px;
    }

    .unlit {
      filter: brightness(0.78) saturate(0.7);
    }

    .mirrored {
      scale: -1 1;
    }

    .heading,
    .sparkle {
      fill: #fff6c8;
    }

    .ghost {
      opacity: 0;
      animation: rulebound-vanish 0.35s;
    }

    &.lively {
      use {
        animation: rulebound-arrive 0.2s;
      }

      .lit {
        filter: drop-shadow(0 0 1.6px #fff6c8);
      }

      .you {
        animation: rulebound-bob 0.5s ease-in-out 6 alternate;
      }

      .sparkle {
        animation: appear 0.6s infinite alternate;
      }
    }
  }

  @keyframes rulebound-arrive {
    from {
      transform: scale(0.6);
    }
  }

  @keyframes rulebound-bob {
    to {
      transform: scale(1.06, 0.9);
    }
  }

  @keyframes rulebound-vanish {
    from {
      opacity: 1;
    }

    to {
      transform: scale(1.5, 0.1);
    }
  }
}
</style>
