<script setup lang="ts">
import { computed, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { t } from '#locales/visualizer-old.ts'
import AppIcon from '#ui/AppIcon.vue'
import ChoiceGroup from '#ui/ChoiceGroup.vue'
import { CLOSE } from '#ui/icons.ts'
import MachineView from './MachineView.vue'
import { record, type Recording } from './recorder.ts'
import type { Subject } from './subject.ts'

const { subjects } = defineProps<{ subjects: Subject[] }>()
defineEmits<{ close: [] }>()

/** Below this width in pixels a fitted diagram is too small to read. */
const NARROW = 480

const chosen = shallowRef<string>()
const subject = computed(() => subjects.find(({ id }) => id === chosen.value) ?? subjects[0])

const form = shallowRef<'diagram' | 'list'>('diagram')
const panel = useTemplateRef('panel')
onMounted(() => {
  if ((panel.value?.clientWidth ?? 0) < NARROW) form.value = 'list'
})

// Every subject is recorded, so that switching charts shows what the other did meanwhile.
const recordings = shallowRef<Record<string, Recording>>({})
watch(
  () => subjects,
  (now, _, onCleanup) => {
    for (const { id, actor } of now)
      onCleanup(record(actor, (recording) => (recordings.value = { ...recordings.value, [id]: recording })))
  },
  { immediate: true },
)
const recording = computed(() => subject.value && recordings.value[subject.value.id])
</script>

<template>
  <section ref="panel" class="statechart" :aria-label="t('title')">
    <header>
      <h2>{{ t('title') }}</h2>
      <ChoiceGroup
        v-slot="{ option }"
        :label="t('chart.label')"
        :options="subjects.map(({ id }) => id)"
        :value="subject?.id ?? ''"
        @choose="chosen = $event"
      >
        {{ subjects.find(({ id }) => id === option)?.title }}
      </ChoiceGroup>
      <ChoiceGroup
        v-slot="{ option }"
        :label="t('form.label')"
        :options="['diagram', 'list']"
        :value="form"
        @choose="form = $event"
        >{{ t(`form.${option}`) }}</ChoiceGroup
      >
      <button class="button" :aria-label="t('close')" @click="$emit('close')">
        <AppIcon :path="CLOSE" />
      </button>
    </header>
    <MachineView v-if="subject && recording" :key="subject.actor.sessionId" :subject :recording :form />
  </section>
</template>

<style>
@layer shell {
  .statechart {
    --control: 2rem;
    --taken: light-dark(#c2321d, #ff9d8a);
    position: relative;
    z-index: 1;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.6rem;
    container: panel / size;
    background: var(--surface);
    box-shadow: 0 0 1.2rem var(--shadow);
    font-size: 0.8rem;
    cursor: default;

    > header {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.5rem;

      h2 {
        margin: 0 auto 0 0.3rem;
        font-size: 1.2rem;
      }

      .choices label {
        padding: 0 0.6em;
        white-space: nowrap;
      }
    }

    .button {
      padding: 0;
      border-radius: 0.6rem;

      &:not(.primary) {
        --face: var(--tile);
      }
    }

    @container panel (width < 34rem) {
      > header {
        justify-content: space-between;
        gap: 0.2rem;

        .choices label {
          padding: 0 0.35em;
        }

        h2 {
          display: none;
        }
      }
    }
  }
}
</style>
