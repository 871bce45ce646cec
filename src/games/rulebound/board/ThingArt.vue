<script setup lang="ts">
import { computed } from 'vue'
import { isWord, getWord } from '#machines/rulebound/rules/things.ts'
import { ART, plainBall } from './art.ts'

const { kind } = defineProps<{ kind: number }>()

const word = computed(() => getWord(kind))
const isSolid = computed(() => word.value.role === 'property')
</script>

<template>
  <g v-if="isWord(kind)">
    <rect x="1" y="4" width="30" height="27" rx="6" :fill="word.colour" />
    <rect x="1" y="4" width="30" height="27" rx="6" fill="#1c1545" :opacity="isSolid ? 0.4 : 0.6" />
    <rect
      x="1.6"
      y="1.6"
      width="28.8"
      height="26"
      rx="5.5"
      :fill="isSolid ? word.colour : '#221b4e'"
      :stroke="word.colour"
      stroke-width="1.2"
    />
    <text
      x="16"
      y="19"
      :font-size="word.name.length > 4 ? 11.5 : 12.5"
      font-weight="600"
      text-anchor="middle"
      lengthAdjust="spacingAndGlyphs"
      :textLength="Math.min(26, word.name.length * 7)"
      :fill="isSolid ? '#1c1545' : word.colour"
    >
      {{ word.name }}
    </text>
  </g>
  <g v-else stroke-linecap="round" stroke-linejoin="round">
    <path
      v-for="[d, colour, width] in ART[word.name] ?? plainBall(word.colour)"
      :key="d"
      :d
      :fill="width ? 'none' : colour"
      :stroke="width ? colour : undefined"
      :stroke-width="width"
    />
  </g>
</template>
