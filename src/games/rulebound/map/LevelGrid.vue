<script setup lang="ts">
import type { Level } from '#machines/rulebound/rules/level.ts'
import LevelCard from './LevelCard.vue'

/** The card of the level with the id `focusId` takes the focus when it appears. The slot goes under each card. */
defineProps<{ levels: readonly Level[]; focusId?: string }>()
</script>

<template>
  <ul class="level-cards">
    <li v-for="level in levels" :key="level.id">
      <LevelCard :level :takes-focus="level.id === focusId" />
      <slot :level />
    </li>
  </ul>
</template>

<style scoped>
.level-cards {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.8rem 0.6rem;
  padding: 0;
  list-style: none;

  > li {
    display: grid;
    grid-template: 1fr / minmax(0, 1fr);
  }

  @container stage (width >= 38rem) {
    grid-template-columns: repeat(6, minmax(0, 1fr));
  }
}
</style>
