<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { placeName } from '../text/describe/game.ts'
import { t } from '../text/table.ts'
import AppIcon from '#ui/AppIcon.vue'
import type { BoardPosition } from './position.ts'

const { position, aimed } = defineProps<{ position: BoardPosition; aimed: number | undefined }>()
defineEmits<{ place: [square: number] }>()

/** Nobody reads Ultimate's squares by their names, and its board shows none. */
const name = computed(() =>
  aimed === undefined || position.smallBoards ? undefined : placeName(position.layout, aimed),
)
const label = computed(() => (name.value ? t('board.placeAt', { square: name.value }) : t('board.placeHere')))

const ledge = useTemplateRef('ledge')
defineExpose({ hasRoom: (): boolean => Boolean(ledge.value?.clientWidth && ledge.value.clientHeight) })
</script>

<template>
  <div ref="ledge" class="ledge">
    <button
      class="button"
      dir="auto"
      :class="{ primary: aimed !== undefined }"
      :disabled="aimed === undefined"
      @click="aimed !== undefined && $emit('place', aimed)"
    >
      <AppIcon path="m5 13 5 5 9-11" />
      {{ label }}
    </button>
  </div>
</template>

<style>
@layer game {
  /* The ledge fills the margin that the board keeps for it, which is nothing where no finger has to aim. */
  .board.large > .ledge {
    container: ledge / size;
    inset: 100% 0 auto;
    place-items: end center;
    width: 100%;
    height: var(--ledge);
    font-size: 1rem;

    .button {
      width: 10rem;
      height: 44px;
      margin-block-end: 3px;

      &:disabled {
        opacity: 0.45;
        box-shadow: none;
      }

      @container ledge (width < 1px) or (height < 1px) {
        display: none;
      }
    }

    @container stage (aspect-ratio >= 5 / 4) {
      inset: 0 auto 0 100%;
      place-items: center end;
      width: var(--ledge);
      height: 100%;

      .button {
        flex-direction: column;
        gap: 0.15rem;
        width: 44px;
        min-width: 0;
        height: 6rem;
        padding: 0;
        font-size: 14px;
        line-height: 1.15;
        white-space: normal;
      }
    }
  }
}
</style>
