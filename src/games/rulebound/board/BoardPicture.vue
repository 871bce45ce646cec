<script setup lang="ts">
import { computed, shallowRef, useId, watch } from 'vue'
import type { Board } from '#machines/rulebound/rules/things.ts'
import BoardLawn from './BoardLawn.vue'
import { CELL, repeatShape, type Scene, type Sprite } from './scene.ts'
import ThingArt from './ThingArt.vue'

const { board, scene } = defineProps<{ board: Board; scene: Scene; isWon?: boolean }>()

const RIM = 9
const SPARKLE = 'm0-5q1 4 5 5-4 1-5 5-1-4-5-5 4-1 5-5'
/** With more things than this, only their steps are animated. */
const MOST_ANIMATED = 400

const id = useId()
const sprites = computed(() => scene.sprites)
const kinds = computed(() => new Set(sprites.value.map(({ kind }) => kind)))
const vacantSparkles = computed(() => repeatShape(board, scene.sparklingCells, `m16 16${SPARKLE}`))

/** The things that the latest step destroyed, which stay in the picture while they fade. */
const ghosts = shallowRef<Sprite[]>([])
watch(sprites, (now, before) => {
  const keys = new Set(now.map(({ key }) => key))
  ghosts.value = before.length > MOST_ANIMATED ? [] : before.filter(({ key }) => !keys.has(key))
})
</script>

<template>
  <svg
    class="garden"
    lang="en"
    direction="ltr"
    :class="{ lively: sprites.length <= MOST_ANIMATED, cheering: isWon }"
    :viewBox="`${-RIM} ${-RIM} ${board.width * CELL + 2 * RIM} ${board.height * CELL + 2 * RIM + 6}`"
    aria-hidden="true"
  >
    <defs>
      <ThingArt v-for="kind in kinds" :id="`${id}-${kind}`" :key="kind" :kind />
    </defs>
    <BoardLawn :board />
    <path :d="vacantSparkles" fill="#fff6c8" opacity="0.5" />
    <g v-for="sprite in sprites" :key="sprite.key" class="sprite" :style="{ transform: sprite.transform }">
      <use :href="`#${id}-${sprite.kind}`" :class="sprite.classes" />
      <path
        v-if="sprite.heading !== undefined"
        class="heading"
        d="m28 12 4 4-4 4z"
        :transform="`rotate(${sprite.heading * 90} 16 16)`"
      />
      <path v-if="sprite.sparkles" class="sparkle" :d="`M5 6${SPARKLE}M27 22${SPARKLE}`" />
    </g>
    <g v-for="ghost in ghosts" :key="ghost.key" :style="{ transform: ghost.transform }">
      <ThingArt class="ghost" :kind="ghost.kind" />
    </g>
    <slot />
  </svg>
</template>

<style scoped>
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
    animation: vanish 0.35s;
  }

  &.lively {
    use {
      animation: arrive 0.2s;
    }

    .lit {
      filter: drop-shadow(0 0 1.6px #fff6c8);
    }

    .you {
      animation: bob 0.5s ease-in-out 6 alternate;
    }

    .sparkle {
      animation: appear 0.6s infinite alternate;
    }
  }
}

.garden.cheering {
  --tray-lit: var(--gold);
  --tray-side: var(--gold-side);

  &.lively .you {
    animation: leap 0.24s ease-out 0.1s 8 alternate;
  }
}

@keyframes leap {
  to {
    transform: translateY(-12px) rotate(8deg);
  }
}

@keyframes arrive {
  from {
    transform: scale(0.6);
  }
}

@keyframes bob {
  to {
    transform: scale(1.06, 0.9);
  }
}

@keyframes vanish {
  from {
    opacity: 1;
  }

  to {
    transform: scale(1.5, 0.1);
  }
}
</style>
