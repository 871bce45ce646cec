<script setup lang="ts">
import MoleShape from './MoleShape.vue'
</script>

<template>
  <rect width="160" height="100" fill="#6cc47f" />
  <ellipse cx="66" cy="80" rx="40" ry="13" fill="#3d2417" />
  <MoleShape transform="translate(16 0)" />
  <path d="M24 79q42 16 84 0c8 26-92 26-84 0" fill="#b07a4a" />
  <g transform="translate(124 34) rotate(-35)">
    <rect x="-3.5" width="7" height="52" rx="3.5" fill="#f0d2b0" />
    <rect x="-19" y="-13" width="38" height="24" rx="7" fill="#f4553d" />
    <path d="M-11-13v24m22-24v24" stroke="#ffc93c" stroke-width="3" />
  </g>
</template>
