<script setup lang="ts">
import { computed } from 'vue'
import { useMarks } from '../diagram/marks.ts'
import { TARGET } from '../parts/icons.ts'
import VizButton from '../parts/VizButton.vue'
import { t } from '../text/spotlight.ts'
import { useSpotlight } from './spotlight.ts'

const hasFindingsOpen = defineModel<boolean>({ required: true })
const spotlight = useSpotlight()
const { marks } = useMarks()

/** The state to focus on is the match of a search, or else the one that was pressed, or else an active one. */
const path = computed(
  () => spotlight.hit || (marks.selected?.kind === 'state' && marks.selected.id) || marks.active.at(-1),
)
</script>

<template>
  <VizButton
    v-if="path"
    data-part="focus"
    :icon="TARGET"
    :aria-label="t('focus.on', { path })"
    :title="t('focus.on', { path })"
    @click="spotlight.focusOn(path)"
  >
    <span>{{ t('focus.button') }}</span>
  </VizButton>
  <VizButton
    v-if="spotlight.findings.length > 0"
    class="findings"
    data-part="findings"
    :aria-expanded="hasFindingsOpen"
    @click="hasFindingsOpen = !hasFindingsOpen"
  >
    {{ t('findings.count', { count: spotlight.findings.length }) }}
  </VizButton>
</template>

<style scoped>
@container viz (width < 900px) {
  span {
    display: none;
  }
}

button.findings {
  border-color: var(--viz-no);
  color: var(--viz-no);
}
</style>
