<script setup lang="ts">
import { computed, shallowRef, watch, watchEffect } from 'vue'
import { listStates } from '../chart/model.ts'
import type { Host } from '../host.ts'
import { t } from '../text/simulator.ts'
import MachineSimulator from './MachineSimulator.vue'
import ProjectProblems from './ProjectProblems.vue'
import type { ServedMachine } from './served.ts'
import { useProject } from './useProject.ts'

defineProps<{ host: Host }>()

const { project, link } = useProject()

// The address holds the choice, so that it outlasts a reload.
const wanted = shallowRef(new URLSearchParams(location.search).get('machine'))

const sizeOf = ({ chart }: ServedMachine): number => listStates(chart).length - 1
const largestOf = (machines: ServedMachine[]): ServedMachine | undefined =>
  machines.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0]

/** XState gives the same id to every machine that has none. */
const nameOf = ({ id, names }: ServedMachine): string => (id === '(machine)' ? (names[0] ?? id) : id)

/** A machine that is taken out of the source stays on show until another is chosen. */
const shown = computed<ServedMachine | undefined>((before) => {
  const machines = project.value?.machines ?? []
  return [...machines, before].find((machine) => machine?.key === wanted.value) ?? largestOf(machines)
})
const isGone = computed(() => shown.value && !project.value?.machines.includes(shown.value))
const choices = computed(() => [
  ...(project.value?.machines ?? []),
  ...(shown.value && isGone.value ? [shown.value] : []),
])

watch(shown, (machine) => {
  if (!machine) return
  wanted.value = machine.key
  history.replaceState(null, '', `?${new URLSearchParams({ machine: machine.key })}`)
})
watchEffect(
  () => (document.title = (shown.value && nameOf(shown.value)) ?? project.value?.path ?? document.title),
)
</script>

<template>
  <div class="viz page">
    <h1>{{ t('heading') }}</h1>
    <label v-if="shown" class="chooser">
      <span>{{ t('machine') }}</span>
      <select v-model="wanted">
        <option v-for="machine in choices" :key="machine.key" :value="machine.key">
          {{ t('choice', { ...machine, name: nameOf(machine) }) }}
        </option>
      </select>
    </label>
    <KeepAlive>
      <MachineSimulator v-if="project && shown" :key="shown.key" :machine="shown" :host :link>
        <ProjectProblems :failures="project.failures" :machine="shown" :is-gone />
      </MachineSimulator>
    </KeepAlive>
    <div v-if="!shown" class="empty">
      <p role="status">
        {{ link !== 'watching' ? t(`news.${link}`) : project ? t('noMachines', project) : t('loading') }}
      </p>
      <ProjectProblems v-if="project" :failures="project.failures" />
    </div>
  </div>
</template>

<style scoped>
.page {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, auto) minmax(50%, 1fr);
  height: 100%;
  background: var(--viz-surface);
  color-scheme: light dark;

  @media (width < 600px) {
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
  }
}

h1 {
  position: absolute;
  width: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
}

.chooser {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 4px 12px;
  border-bottom: 1px solid var(--viz-line);
  font-weight: 600;
}

select {
  flex: 1;
  min-width: 0;
  height: var(--viz-control);
  padding-inline: 6px;
  border: 1px solid var(--viz-line-strong);
  border-radius: var(--viz-radius);
  background: var(--viz-raised);
  text-overflow: ellipsis;
}

.empty {
  display: grid;
  grid-area: 1 / 1 / -1 / -1;
  place-content: safe center;
  gap: 12px;
  padding: 16px;
  overflow: auto;
}
</style>
