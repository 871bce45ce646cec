<template>
  <rect width="160" height="100" fill="#54449f" />
  <g
    v-for="(turn, index) in [-8, 5, -5]"
    :key="index"
    :transform="`translate(${34 + index * 46} ${index === 1 ? 44 : 52}) rotate(${turn})`"
  >
    <rect x="-20" y="-16" width="40" height="40" rx="8" fill="#d6bb96" />
    <rect x="-20" y="-20" width="40" height="40" rx="8" fill="#fffaf1" />
    <circle v-if="index === 1" r="10" fill="none" stroke="#0d9cd0" stroke-width="7" />
    <path v-else d="m-9-9 18 18m0-18-18 18" stroke="#f4553d" stroke-width="7" stroke-linecap="round" />
  </g>
</template>
