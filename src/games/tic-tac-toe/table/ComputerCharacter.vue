<script setup lang="ts">
import type { Level, Mark } from '#machines/tic-tac-toe/players.ts'
import CharacterFace from '#ui/CharacterFace.vue'
import type { Expression } from '#ui/expressions.ts'
import StoneShape from '../board/StoneShape.vue'

/** A computer level as a character: a chick, a fox, an owl or a robot. Given a mark, it holds that mark's tile or stone. */
const { expression = 'smiling' } = defineProps<{
  level: Level
  mark?: Mark
  hasStone?: boolean
  expression?: Expression
}>()
</script>

<template>
  <svg class="character" viewBox="0 0 100 100" aria-hidden="true">
    <template v-if="level === 'easy'">
      <path d="M41 86v10h-6m24-10v10h6" stroke="#e07b12" stroke-width="5" />
      <path
        :d="expression === 'cheering' ? 'M22 56 9 40m69 16 13-16' : 'M21 58 12 70m67-12 9 12'"
        stroke="#eba917"
        stroke-width="12"
      />
      <path d="M50 25q-1-8-8-10m8 10q2-10 9-11" stroke="#eba917" stroke-width="5" />
      <circle cx="51" cy="58" r="33" fill="#dd9a10" />
      <circle cx="50" cy="55" r="33" fill="#ffd447" />
      <path d="M26 42q4-9 13-13" stroke="#fff8" stroke-width="4" />
      <path d="M29 60v0m42 0v0" stroke="#ffa26b" stroke-width="10" />
      <CharacterFace :expression mouthless transform="translate(50 48) scale(1.15)" />
      <path
        v-if="expression === 'cheering'"
        d="M44 60h12l-6 11z"
        fill="#8f3410"
        stroke="#d9620d"
        stroke-width="3"
      />
      <path d="m43 59 7-3 7 3-7 5z" fill="#f5821f" stroke="#f5821f" stroke-width="3" />
    </template>
    <template v-else-if="level === 'medium'">
      <path d="M36 94Q6 96 6 68q22 2 30 26" fill="#d96a16" />
      <path d="M6 68q9 1 15 6L9 83q-3-6-3-15" fill="#fff3df" />
      <path d="M30 97q0-32 20-32t20 32z" fill="#d96a16" />
      <path d="M41 97q0-22 9-22t9 22z" fill="#fff3df" />
      <g fill="#6b3410" stroke="#e8791f" stroke-width="7">
        <path
          :d="
            expression === 'sulking'
              ? 'M22 44 7 26l30 3m41 15 15-18-30 3'
              : 'M21 40 20 11l21 16m38 13 1-29-21 16'
          "
        />
      </g>
      <path d="M10 55q8-33 40-33t40 33Q76 79 50 79T10 55" fill="#f78f2e" />
      <path d="M10 55q24-4 40 4 16-8 40-4Q76 79 50 79T10 55" fill="#fff3df" />
      <CharacterFace :expression transform="translate(50 46) scale(1.15)" mouthless />
      <path d="M46 58h8l-4 4z" fill="#2c2350" stroke="#2c2350" stroke-width="3" />
      <path
        :d="expression === 'sulking' ? 'M44 71q6-6 12 0' : 'M43 66q7 7 14 0'"
        stroke="#2c2350"
        stroke-width="2.4"
      />
      <path v-if="expression === 'cheering'" d="M43 66h14c0 12-14 12-14 0" fill="#2c2350" />
    </template>
    <template v-else-if="level === 'hard'">
      <path d="M36 96h8m12 0h8" stroke="#eba917" stroke-width="6" />
      <path
        :d="expression === 'cheering' ? 'M20 60 7 38m73 22 13-22' : 'M18 54q-6 12-3 24m67-24q6 12 3 24'"
        stroke="#6a45b8"
        stroke-width="13"
      />
      <path d="M18 12q10 8 32 8t32-8q4 20 3 46-2 36-35 36T15 58q-1-26 3-46" fill="#9168e0" />
      <path d="M29 84q2-19 21-19t21 19q-8 10-21 10T29 84" fill="#e6d9ff" />
      <path d="m39 76 3 3 3-3m10 0 3 3 3-3m-14 8 3 3 3-3" stroke="#9168e0" stroke-width="2" />
      <path d="M37 44v0m26 0v0" stroke="#ffc93c" stroke-width="33" />
      <path d="M37 44v0m26 0v0" stroke="#e6d9ff" stroke-width="27" />
      <CharacterFace :expression mouthless transform="translate(50 44) scale(1.5)" />
      <path d="M46 56h8l-4 8z" fill="#f5821f" stroke="#f5821f" stroke-width="3" />
    </template>
    <template v-else>
      <path d="M50 22V11" stroke="#66739c" stroke-width="4" />
      <circle cx="50" cy="9" r="5.5" :fill="expression === 'sulking' ? '#66739c' : '#ff5d8f'" />
      <path
        :d="
          expression === 'cheering'
            ? 'M30 84Q4 80 5 60m65 24q26-4 25-24'
            : 'M30 82q-12 2-13 12m53-12q12 2 13 12'
        "
        stroke="#66739c"
        stroke-width="7"
      />
      <rect x="28" y="72" width="44" height="26" rx="8" fill="#8d9bc4" />
      <path d="M40 88v0m10 0v0m10 0v0" stroke="#ffc93c" stroke-width="5" />
      <path d="M12 42v12m76-12v12" stroke="#ff5d8f" stroke-width="9" />
      <rect x="15" y="23" width="72" height="55" rx="16" fill="#66739c" />
      <rect x="14" y="20" width="72" height="55" rx="16" fill="#b6c2e4" />
      <rect x="22" y="27" width="56" height="41" rx="10" fill="#7fe8c3" />
      <CharacterFace :expression transform="translate(50 44) scale(1.15)" />
    </template>
    <path
      v-if="expression === 'thinking'"
      d="M9 20a2 2 0 1 0 .1 0M3 8a3.5 3.5 0 1 0 .1 0M13-6a5.5 5.5 0 1 0 .1 0"
      fill="var(--accent)"
    />
    <StoneShape v-if="mark && hasStone" :mark transform="translate(64 62) scale(.38)" />
    <g v-else-if="mark" :class="mark" transform="translate(83 80) rotate(8)">
      <rect x="-17" y="-15" width="35" height="35" rx="8" fill="var(--mark-side)" />
      <rect x="-18" y="-18" width="35" height="35" rx="8" fill="var(--tile-lit)" />
      <path
        :d="mark === 'X' ? 'M-9-9 8 8M8-9-9 8' : 'M-.5-10a9.5 9.5 0 1 0 .1 0'"
        stroke="var(--mark)"
        stroke-width="6.5"
      />
    </g>
  </svg>
</template>
