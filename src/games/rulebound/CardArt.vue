<script setup lang="ts">
import { parseMap } from '#machines/rulebound/rules/map.ts'
import { thingCell, thingKind } from '#machines/rulebound/rules/things.ts'
import ThingArt from './board/ThingArt.vue'

const { things } = parseMap(['B12', 'baf'])
const placed = (cell: number): string =>
  `translate(${(cell % 3) * 50 + 5} ${Math.floor(cell / 3) * 46 + 3}) scale(1.56)`
</script>

<template>
  <rect width="160" height="100" fill="#2b5a4c" />
  <ThingArt
    v-for="thing in things"
    :key="thing"
    :kind="thingKind(thing)"
    :transform="placed(thingCell(thing))"
  />
</template>
