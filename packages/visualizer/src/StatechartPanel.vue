<script setup lang="ts">
import './theme.css'
import { shallowRef } from 'vue'
import { useActors } from './actors/useActors.ts'
import { useHistory } from './history/useHistory.ts'
import type { Host, Past } from './host.ts'
import type { Recording } from './recorder/track.ts'
import { t } from './text/panel.ts'
import ActorTree from './actors/ActorTree.vue'
import ActorView from './ActorView.vue'
import PanelHeader from './parts/PanelHeader.vue'
import RecordingButtons from './saved/RecordingButtons.vue'
import WalkThrough from './walkthrough/WalkThrough.vue'

const { recording, host } = defineProps<{ recording: Recording; host: Host; isFull: boolean }>()
defineEmits<{ close: []; toggleFull: [] }>()
const past = defineModel<Past>('past')

const actors = useActors(recording, host)
const { nodes, shown, choose, problem } = actors
const { log, moment, isStandIn, visit } = useHistory(actors, past)

const isExplaining = shallowRef(host.walkthrough?.wasSeen() === false)

function endWalkthrough(): void {
  isExplaining.value = false
  host.walkthrough?.markSeen()
}
</script>

<template>
  <section class="viz" :aria-label="t('title')">
    <PanelHeader
      :is-full
      @explain="isExplaining = true"
      @toggle-full="$emit('toggleFull')"
      @close="$emit('close')"
    >
      <ActorTree :nodes :shown="shown?.track" :past @choose="choose" />
      <template #files><RecordingButtons :recording :host /></template>
    </PanelHeader>
    <p v-if="problem" role="alert">{{ problem }}</p>
    <ActorView
      v-else-if="shown && moment"
      :key="shown.track.key"
      :node="shown"
      :nodes
      :is-stand-in
      :host
      :log
      :moment
      :is-past="past !== undefined"
      @visit="visit"
    >
      <WalkThrough v-if="isExplaining" :steps="shown.guide.walkthrough" :log @end="endWalkthrough" />
    </ActorView>
    <p v-else>{{ t('noActors') }}</p>
  </section>
</template>

<style scoped>
section {
  position: relative;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  width: 100%;
  height: 100%;
  container: viz / size;
  background: var(--viz-surface);
}

p {
  place-self: center;
  padding: 16px;
  color: var(--viz-ink-soft);
}
</style>
