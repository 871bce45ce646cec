<template>
  <rect width="160" height="100" fill="#ffe08a" />
  <circle cx="82" cy="72" r="56" fill="#c98a0a55" />
  <circle cx="80" cy="68" r="55" fill="#54449f" />
  <path
    v-for="(fill, index) in [
      '#dc3a24',
      '#5c5f6b',
      '#1479d0',
      '#1d8a4a',
      '#ffc93c',
      '#7a4fd0',
      '#1479d0',
      '#1d8a4a',
    ]"
    :key="index"
    d="M0 0-18.8-45.3A49 49 0 0 1 18.8-45.3z"
    :fill
    stroke="#fffaf1"
    :transform="`translate(80 68) rotate(${index * 45 + 8})`"
  />
  <circle cx="80" cy="68" r="8" fill="#ffc93c" stroke="#fffaf1" stroke-width="5" />
  <path d="M73 7h14l-7 19z" fill="#fffaf1" stroke="#2c2350" stroke-width="2" stroke-linejoin="round" />
</template>
