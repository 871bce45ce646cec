<script setup lang="ts">
defineProps<{ dazed?: boolean }>()
</script>

<template>
  <g stroke-linecap="round">
    <circle cx="30" cy="28" r="6" fill="#7a4a2e" />
    <circle cx="70" cy="28" r="6" fill="#7a4a2e" />
    <path d="M24 86V46a26 29 0 0 1 52 0v40z" fill="#96603c" />
    <path d="M31 40a20 20 0 0 1 13-16" fill="none" stroke="#b88056" stroke-width="3.5" />
    <ellipse cx="50" cy="80" rx="16" ry="14" fill="#dcb48a" />
    <path d="M46 58h8v6.5h-8z" fill="#fff" />
    <ellipse cx="50" cy="53" rx="13" ry="8" fill="#f0d2b0" />
    <path d="m38 52-11-2m11 6-10 3m34-7 11-2m-11 6 10 3M50 52v7" stroke="#5a3420" stroke-width="1.1" />
    <ellipse cx="50" cy="48" rx="6" ry="4.4" fill="#f4707a" />
    <template v-if="dazed">
      <path d="m36 35 7 7m0-7-7 7m21-7 7 7m0-7-7 7" stroke="#2c2350" stroke-width="2.4" />
      <path
        v-for="at in ['24 16', '47 6', '70 14']"
        :key="at"
        :d="`m${at} 3-7 3 7 7 1-6 4 2 7-6-4-6 4 2-7-6-4z`"
        fill="#ffc93c"
      />
    </template>
    <template v-else>
      <path d="M40 38v1m20-1v1" stroke="#2c2350" stroke-width="6.5" />
      <path d="M39 37v0m20 0v0" stroke="#fff" stroke-width="2.2" />
    </template>
  </g>
</template>
