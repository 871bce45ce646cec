<script setup lang="ts">
import { t } from '#locales/picker.ts'
import type { ListedCard } from './cards.ts'

defineProps<{ card: ListedCard; isCurrent: boolean }>()
</script>

<template>
  <a :href="card.address" :aria-current="isCurrent ? 'page' : undefined">
    <svg viewBox="0 0 160 100" aria-hidden="true"><component :is="card.art" /></svg>
    <strong>{{ card.title }}</strong> <span class="blurb">{{ card.blurb }}</span>
    <span class="age">{{ t('age', { age: card.age }) }}</span>
  </a>
</template>

<style scoped>
a {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  padding-block-end: 0.5rem;
  overflow: hidden;
  border: 1px solid transparent;
  border-radius: 1rem;
  color: inherit;
  background: var(--tile);
  box-shadow: 0 0.25rem var(--tile-side);
  line-height: 1.15;
  text-align: center;
  text-decoration: none;
  transition: translate 0.1s;

  &:hover {
    translate: 0 -0.2rem;
  }

  &[aria-current] {
    box-shadow:
      0 0 0 0.16rem var(--accent),
      0 0.25rem 0 0.16rem var(--accent-side);
  }
}

svg {
  margin-block-end: 0.45rem;
}

.blurb {
  flex: 1;
  padding: 0.15rem 0.4rem 0.35rem;
  font-size: 0.82rem;
}

.age {
  padding: 0.1rem 0.55rem;
  border-radius: 1em;
  background: var(--sunken);
  font-size: var(--small-text);
  font-weight: 500;
}

/* In a small window the picture and the name are enough, and every card is in view. */
@media (width < 32em) or (height < 30em) {
  a {
    justify-content: space-between;
    gap: 0.2rem;
    padding-block-end: 0.3rem;
    font-size: 0.85rem;
  }

  svg {
    margin: 0;
  }

  .blurb {
    display: none;
  }
}
</style>
