<template>
  <rect width="160" height="100" fill="#8fd8f7" />
  <path d="M104 30a8 8 0 0 1 3-15 12 12 0 0 1 23-2 9 9 0 0 1 4 17z" fill="#fff" />
  <path d="M0 88q50-18 90-4t70-4v20H0z" fill="#6cc47f" />
  <g
    v-for="[word, x, y] in [
      ['rain', 42, 24],
      ['kite', 112, 48],
      ['sun', 60, 66],
    ]"
    :key="word"
    :transform="`translate(${x} ${y})`"
  >
    <rect x="-25" y="-9" width="50" height="23" rx="8" fill="#d6bb96" />
    <rect x="-25" y="-12" width="50" height="23" rx="8" :fill="word === 'sun' ? '#ffd45e' : '#fffaf1'" />
    <text lang="en" y="6" fill="#2c2350" font-size="20" font-weight="600" text-anchor="middle">{{
      word
    }}</text>
  </g>
</template>
