<script setup lang="ts">
import { t } from '#locales/shell-dialogs.ts'
import MarkCharacter from '#ui/MarkCharacter.vue'
</script>

<template>
  <svg class="about-art" viewBox="0 0 400 170" role="img" :aria-label="t('about.picture')">
    <rect width="400" height="170" class="sky" />
    <circle cx="52" cy="40" r="20" fill="#ffc93c" />
    <path
      class="cloud"
      d="M70 62a11 11 0 0 1 4-21 16 16 0 0 1 30-4 13 13 0 0 1 7 25zM338 96a8 8 0 0 1 2-16 12 12 0 0 1 23-2 9 9 0 0 1 4 18z"
    />
    <path class="far" d="M0 128q70-44 160-8t240-6v56H0z" />
    <path class="near" d="M0 150q120-34 250-8t150-2v30H0z" />
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path class="string" d="M228 106q40 2 62-28" stroke-width="1.5" />
      <g class="kite">
        <path class="string" d="M308 80q12 18-2 28t6 22" stroke-width="1.5" />
        <path d="m306 94 12 3m-18 12 10 5" stroke="#ffc93c" stroke-width="5" />
        <g transform="translate(304 46) rotate(38)">
          <rect x="-28" y="-26" width="58" height="58" rx="9" fill="#352a70" />
          <rect x="-29" y="-29" width="58" height="58" rx="9" fill="#fffaf1" />
          <path d="M-9-23v46M9-23v46M-23-9h46M-23 9h46" stroke="#6d5bc0" stroke-width="2" />
          <path
            d="m-22-22 8 8m0-8-8 8M-4-4l8 8m0-8-8 8m18 10 8 8m0-8-8 8"
            stroke="#f4553d"
            stroke-width="3"
          />
          <circle cx="18" cy="-18" r="4.5" stroke="#0d9cd0" stroke-width="3" />
          <circle cx="-18" r="4.5" stroke="#0d9cd0" stroke-width="3" />
        </g>
      </g>
      <path d="M78 148h62m32 1h40" stroke="#0002" stroke-width="8" />
    </g>
    <MarkCharacter mark="X" x="70" y="74" width="78" height="78" />
    <MarkCharacter mark="O" x="154" y="72" width="78" height="78" />
  </svg>
</template>

<style scoped>
.about-art {
  width: 100%;
  border-radius: 1rem;
}

.sky {
  fill: light-dark(#cdeefc, #1d1947);
}

.cloud {
  fill: light-dark(#fff, #4a438a);
}

.far {
  fill: light-dark(#a5dc9b, #24556a);
}

.near {
  fill: light-dark(#6cc47f, #2a7568);
}

.string {
  stroke: var(--ink-soft);
}

.kite {
  transform-origin: 290px 78px;
  animation: sway 2.4s ease-in-out 2 alternate;
}

@keyframes sway {
  to {
    rotate: 8deg;
  }
}
</style>
