<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/diagram.ts'
import type { ChartState } from '../chart/model.ts'
import { callRowsOf, transitionRows } from '../layout/rows.ts'
import ListedSpotlight from '../spotlight/ListedSpotlight.vue'
import ListedWord from './ListedWord.vue'
import { useMarks } from './marks.ts'

const { state, hasDetails, isInitial } = defineProps<{
  state: ChartState
  hasDetails: boolean
  isInitial?: boolean
}>()
const { marks } = useMarks()

const isActive = computed(() => state.path !== '' && marks.active.includes(state.path))

const tags = computed(() => [
  ...(isInitial ? [t('list.initial')] : []),
  ...(state.type === 'atomic' || state.type === 'compound' ? [] : [t(`list.${state.type}`)]),
  ...(isActive.value ? [t('list.active')] : []),
])

const lines = computed(() => [
  ...(hasDetails ? callRowsOf(state) : []).map((words) => ({ words, targets: [] })),
  ...state.transitions.map((transition) => ({
    words: transitionRows(transition, hasDetails).flat(),
    targets: transition.targets.map((path) => path || t('list.root')),
  })),
])
</script>

<template>
  <li
    :class="{ leaf: state.children.length === 0 }"
    :data-state-id="state.path || undefined"
    :aria-current="isActive || undefined"
  >
    <p>
      <ListedWord :word="{ part: { kind: 'state', id: state.path }, name: state.name, text: state.name }" />
      <span v-for="tag in tags" :key="tag" class="tag">{{ tag }}</span>
      <ListedSpotlight :path="state.path" />
    </p>
    <p v-if="state.description" lang="en" dir="ltr">{{ state.description }}</p>
    <p v-for="({ words, targets }, index) in lines" :key="index">
      <ListedWord v-for="word in words" :key="word.part.id" :word />
      <span v-if="targets.length > 0">{{ t('list.targets', { targets: targets.join(', ') }) }}</span>
    </p>
    <ul v-if="state.children.length > 0">
      <ListedState
        v-for="child in state.children"
        :key="child.path"
        :state="child"
        :has-details
        :is-initial="child.path === state.initial"
      />
    </ul>
  </li>
</template>

<style scoped>
li {
  margin-block-start: 6px;
  padding-block: 4px 6px;
  padding-inline: 10px 6px;
  border: 1px solid var(--viz-line);
  border-radius: var(--viz-radius);
  color: var(--viz-ink-soft);

  &[aria-current] {
    border-color: var(--viz-active-line);
  }
}

.leaf {
  background: var(--viz-raised);

  &[aria-current] {
    --word-ink: var(--viz-on-active);

    background: var(--viz-active);
    color: var(--viz-on-active);
  }
}

p {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 6px;
}

.tag {
  padding-inline: 6px;
  border: 1px solid;
  border-radius: 9px;
  font-size: 12px;
}
</style>
