<script setup lang="ts">
import { computed } from 'vue'
import type { Failure } from '../project/found.ts'
import { t } from '../text/simulator.ts'
import type { ServedMachine } from './served.ts'

const { failures, machine, isGone } = defineProps<{
  failures: Failure[]
  machine?: ServedMachine
  isGone?: boolean
}>()

const others = computed(() =>
  failures.filter(
    ({ file, line }) => !machine?.brokenBy?.some((each) => each.file === file && each.line === line),
  ),
)
const warnings = computed(() =>
  (machine?.standIns ?? []).map((standIn) => ({
    ...standIn,
    reason: t('problem.standIn', { ...standIn, state: standIn.state || t('problem.root') }),
  })),
)
</script>

<template>
  <div
    v-if="isGone || machine?.brokenBy || failures.length + warnings.length > 0"
    class="problems"
    tabindex="0"
  >
    <p v-if="isGone" role="alert">{{ t('problem.gone', machine) }}</p>
    <div v-else-if="machine?.brokenBy" role="alert">
      <p>{{ t('problem.stale') }}</p>
      <p v-for="({ file, line, reason }, index) in machine.brokenBy" :key="index">
        <code>{{ file }}:{{ line }}</code> {{ reason }}
      </p>
    </div>
    <p v-for="({ file, line, reason }, index) in warnings" :key="index">
      <code>{{ file }}:{{ line }}</code> {{ reason }}
    </p>
    <details v-if="others.length > 0" :open="!machine">
      <summary>{{ t('problem.failures', { count: others.length }) }}</summary>
      <p v-for="({ file, line, reason }, index) in others" :key="index">
        <code>{{ file }}:{{ line }}</code> {{ reason }}
      </p>
    </details>
  </div>
</template>

<style scoped>
.problems {
  flex: none;
  max-height: 180px;
  padding: 6px 12px;
  overflow: auto;
  border-inline-start: 3px solid var(--viz-no);
  background: var(--viz-no-wash);
  outline-offset: -2px;
  overflow-wrap: anywhere;
}

p {
  padding-block: 2px;
}

[role='alert'] > p:first-child,
p[role='alert'] {
  color: var(--viz-no);
  font-weight: 600;
}

summary {
  padding-block: 3px;
  cursor: pointer;
}
</style>
