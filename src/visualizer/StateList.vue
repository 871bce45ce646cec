<script setup lang="ts">
import { t } from '#locales/visualizer-old.ts'
import { fullLabel, type ChartState } from './chart.ts'

defineProps<{ states: ChartState[]; initial?: string; active: string[]; taken: string[] }>()
</script>

<template>
  <ul class="state-list">
    <li
      v-for="state in states"
      :key="state.path"
      :data-state-id="state.path || undefined"
      :aria-current="active.includes(state.path) || undefined"
      :class="{ leaf: state.children.length === 0 }"
    >
      <strong>{{ state.name }}</strong>
      <span v-if="state.path === initial"> {{ t('states.initial') }}</span>
      <span v-if="state.type === 'final' || state.type === 'parallel'"> {{ t(`states.${state.type}`) }}</span>
      <span v-if="active.includes(state.path)" class="unseen"> {{ t('states.active') }}</span>
      <p v-if="state.description" class="description">{{ state.description }}</p>
      <p v-for="note in state.notes" :key="note">{{ note }}</p>
      <p
        v-for="transition in state.transitions"
        :key="transition.id"
        :class="{ taken: taken.includes(transition.id) }"
      >
        {{ fullLabel(transition) }}
        <template v-if="transition.targets.length > 0">→ {{ transition.targets.join(', ') }}</template>
      </p>
      <StateList
        v-if="state.children.length > 0"
        :states="state.children"
        :initial="state.initial"
        :active
        :taken
      />
    </li>
  </ul>
</template>

<style>
@layer shell {
  .state-list {
    display: grid;
    gap: 0.35rem;
    margin-top: 0.3rem;
    padding: 0;
    list-style: none;
    color: var(--ink-soft);

    li {
      padding: 0.3rem 0.3rem 0.35rem 0.55rem;
      border: 0.1rem solid var(--surface-side);
      border-radius: 0.6rem;
      overflow-wrap: anywhere;
    }

    strong {
      color: var(--ink);
      font-size: 1.15em;
    }

    .taken {
      color: var(--taken);
      font-weight: 600;
      animation: appear 0.4s;
    }

    [aria-current] {
      border-color: var(--accent);
    }

    .leaf[aria-current] {
      --ink: #2c2350;
      --taken: #8f1d0e;
      border-color: var(--gold-side);
      background: #ffd45e;
      color: var(--ink);
    }
  }
}
</style>
