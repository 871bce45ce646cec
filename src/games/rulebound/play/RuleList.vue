<script setup lang="ts">
import { t } from '../text/game.ts'
import { formatRule } from '#machines/rulebound/engine/position.ts'
import { getWord } from '#machines/rulebound/rules/things.ts'

defineProps<{ rules: number[][] }>()
</script>

<template>
  <ul class="rule-list" :aria-label="t('play.rules')" tabindex="0">
    <li v-for="rule in rules" :key="formatRule(rule)" lang="en" dir="ltr">
      <span
        v-for="({ name, colour }, place) in rule.map(getWord)"
        :key="place"
        :style="{ color: colour }"
        v-text="`${name} `"
      />
    </li>
  </ul>
</template>

<style scoped>
.rule-list {
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  gap: 0.2rem;
  padding: 0;
  overflow: auto;
  font-size: clamp(var(--small-text), 1.9cqh, 1.05rem);
  font-weight: 600;
  line-height: 1.3;
  list-style: none;
  scrollbar-width: thin;

  li {
    padding: 0.15em 0.6em;
    border-radius: 0.6em;
    background: #221b4e;
    animation: placard 0.3s;
  }
}

/* A fixed height of two or three rows keeps the board the same size as rules come and go. */
@container stage (aspect-ratio < 5 / 4) {
  .rule-list {
    grid-column: 1 / -1;
    height: 3.6em;
    font-size: clamp(var(--small-text), 1.5cqh, 1rem);
  }
}

@container stage (aspect-ratio < 5 / 4) and (height >= 44rem) {
  .rule-list {
    height: 5.4em;
  }
}
</style>
