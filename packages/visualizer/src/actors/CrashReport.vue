<script setup lang="ts">
import { computed } from 'vue'
import { explainMoment } from '../explain/explain.ts'
import { describeEvent } from '../log/eventText.ts'
import type { ActorSnapshot, Moment } from '../recorder/track.ts'
import { t } from '../text/panel.ts'
import { safePreview, type Located } from '../values/values.ts'
import ValueTree from '../values/ValueTree.vue'
import { listCauses } from './causes.ts'
import type { ActorNode } from './useActors.ts'

const { node, snapshot, moment } = defineProps<{
  node: ActorNode
  snapshot: ActorSnapshot
  moment?: Moment
}>()

const heading = computed(() => {
  const name = node.title
  if (!moment) return `${name}: ${t('log.crashed')}`
  if (!moment.before) return t('crash.atStart', { name })
  const isUnhandled = moment.event.type.startsWith('xstate.error.actor') && !explainMoment(moment).doubt
  return isUnhandled && moment.sender
    ? t('crash.onChild', { name, child: moment.sender.name, event: moment.event.type })
    : t('crash.onEvent', { name, event: describeEvent(moment, node.guide) })
})
const causes = computed(() => listCauses(snapshot.error))
const locate = (value: unknown): Located => ({ path: 'actor.error', value, snapshot, guide: node.guide })
</script>

<template>
  <div class="crash" role="alert" tabindex="0">
    <h3>{{ heading }}</h3>
    <div v-for="({ thrown, headline, fields, stack }, index) in causes" :key="index" class="cause">
      <p>
        <b v-if="index > 0">{{ t('crash.cause') }}: </b>
        <code lang="en" dir="ltr">{{ headline ?? safePreview(locate(thrown)) }}</code>
      </p>
      <ValueTree v-if="fields" :located="locate(fields)" />
      <details v-if="stack" :open="index === 0">
        <summary>{{ t('crash.stack') }}</summary>
        <pre lang="en" dir="ltr" tabindex="0">{{ stack }}</pre>
      </details>
    </div>
  </div>
</template>

<style scoped>
.crash {
  flex: none;
  max-height: min(260px, 40cqh);
  padding: 8px 12px;
  overflow: auto;
  border-bottom: 1px solid var(--viz-no);
  border-inline-start: 4px solid var(--viz-no);
  background: var(--viz-no-wash);
  outline-offset: -2px;
}

h3 {
  color: var(--viz-no);
  font-size: 14px;
  font-weight: 700;
}

.cause {
  margin-top: 4px;
  overflow-wrap: anywhere;
}

p code {
  font-weight: 700;
  white-space: pre-wrap;
}

summary {
  color: var(--viz-ink-soft);
  font-size: 12px;
  cursor: pointer;
}

pre {
  max-height: 4lh;
  overflow: auto;
  color: var(--viz-ink-soft);
}
</style>
