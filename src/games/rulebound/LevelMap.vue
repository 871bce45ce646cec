<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import type { Summary } from '#machines/rulebound/ledger.ts'
import { CHAPTERS, BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import type { RuleboundEvent } from '#machines/rulebound/machine.ts'
import type { Level } from '#machines/rulebound/rules/level.ts'
import LevelCard from './LevelCard.vue'
import OwnLevels from './OwnLevels.vue'

defineProps<{ current: Level; summary?: Summary; won: number }>()
defineEmits<{ send: [event: RuleboundEvent] }>()

const page = useTemplateRef('page')
onMounted(() =>
  (
    page.value?.querySelector<HTMLElement>('[aria-current=true]') ?? page.value?.querySelector('button')
  )?.focus(),
)
</script>

<template>
  <div ref="page" class="level-map">
    <header>
      <h2>Rulebound</h2>
      <p>{{ won }} of {{ BUILT_IN_LEVELS.length }} levels won</p>
    </header>
    <section v-for="{ title, levels } in CHAPTERS" :key="title">
      <h3>{{ title }}</h3>
      <ul class="level-cards">
        <li v-for="level in levels" :key="level.id">
          <LevelCard
            :level
            :number="BUILT_IN_LEVELS.indexOf(level) + 1"
            :best="summary?.wins.get(level.id)?.best"
            :fewest="level.solution.length"
            :aria-current="level.id === current.id"
            @click="$emit('send', { type: 'OPEN', level })"
          />
        </li>
      </ul>
    </section>
    <OwnLevels :current :summary @send="$emit('send', $event)" />
    <p class="credit">
      The mechanics are those of the 2017 game-jam version of Arvi Teikari’s <cite>Baba Is You</cite>.
    </p>
  </div>
</template>

<style>
@layer game {
  .level-map {
    position: absolute;
    inset: calc(var(--edge) + var(--control) + 0.4rem) 0 0;
    display: grid;
    grid-template-columns: minmax(0, 58rem);
    align-content: start;
    justify-content: center;
    gap: 1.1rem;
    padding: 0 calc(var(--edge) + 0.3rem) 1.5rem;
    overflow: auto;
    animation: appear 0.2s;

    > header {
      display: flex;
      align-items: baseline;
      gap: 1rem;
    }

    section {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.5rem;
    }

    > header p,
    .credit {
      color: var(--ink-soft);
    }

    .credit {
      font-size: 0.85rem;
    }
  }

  .level-cards {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.8rem 0.6rem;
    padding: 0;
    list-style: none;

    > li {
      display: grid;
      grid-template: 1fr / minmax(0, 1fr);
    }

    @container stage (width >= 38rem) {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
  }
}
</style>
