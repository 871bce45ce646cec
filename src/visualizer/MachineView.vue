<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { AnyStateMachine, EventObject, StateValue } from 'xstate'
import { t } from '#locales/visualizer-old.ts'
import { activePaths } from '#machines/core/states.ts'
import { readChart, listTransitions } from './chart.ts'
import ChartDiagram from './ChartDiagram.vue'
import ChartOutline from './ChartOutline.vue'
import { formatContext } from './describe.ts'
import EventLog from './EventLog.vue'
import type { Layout } from './geometry.ts'
import { findOffers } from './offers.ts'
import type { Moment, Recording } from './recorder.ts'
import type { Subject } from './subject.ts'

const { subject, recording } = defineProps<{
  subject: Subject
  recording: Recording
  form: 'diagram' | 'list'
}>()

const chart = readChart(recording.snapshot.machine as AnyStateMachine)
const transitions = listTransitions(chart)
const layout = shallowRef<Layout>()
// A chunk that fails to load is reported by the shell.
subject.loadLayout().then((loaded) => (layout.value = loaded), console.error)

const picked = shallowRef<Moment>()
const moment = computed(() => picked.value ?? recording.log[0])
const active = computed(() => activePaths((moment.value?.snapshot.value ?? {}) as StateValue))
const taken = computed(() =>
  transitions.filter(({ definition }) => moment.value?.taken.includes(definition)).map((each) => each.id),
)
const context = computed(() => {
  const hidden = Object.fromEntries(subject.secrets.map((key) => [key, t('context.hidden')]))
  return formatContext({ ...(picked.value ?? recording).snapshot.context, ...hidden })
})
const offers = computed(() => findOffers(recording.snapshot, subject.samples))

function send(event: EventObject): void {
  picked.value = undefined
  subject.send(event)
}
</script>

<template>
  <div class="machine">
    <ChartOutline v-if="form === 'list'" :chart :active :taken />
    <ChartDiagram v-else-if="layout" :chart :layout :active :taken />
    <div v-else />
    <div class="facts">
      <div role="group" :aria-label="t('events.label')" tabindex="0">
        <h3>{{ t('events.title') }}</h3>
        <div v-for="{ type, samples } in offers" :key="type" class="offer">
          <button
            v-for="({ label, event }, index) in samples"
            :key="label"
            class="button"
            :aria-label="`${type} ${label}`.trim()"
            @click="send(event)"
          >
            {{ index === 0 ? type : '' }} {{ label }}
          </button>
        </div>
        <p>{{ t('events.practice') }}</p>
      </div>
      <div role="group" :aria-label="t('context.title')" tabindex="0">
        <h3>{{ picked ? t('context.after', picked) : t('context.title') }}</h3>
        <pre>{{ context }}</pre>
      </div>
      <div>
        <h3>
          {{ t('log.title') }}
          <button v-if="picked" class="button primary" @click="picked = undefined">
            {{ t('log.backToNow') }}
          </button>
        </h3>
        <EventLog :picked :log="recording.log" @pick="picked = $event" />
      </div>
    </div>
  </div>
</template>

<style>
@layer shell {
  .machine {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 13.6rem;
    gap: 0.6rem;
    min-height: 0;

    .facts {
      display: grid;
      grid-template: minmax(0, 28fr) minmax(0, 43fr) minmax(0, 29fr) / minmax(0, 1fr);
      gap: 0.5rem;

      > div {
        overflow: auto;
        padding: 0.5rem 0.6rem;
        border-radius: var(--radius);
        background: var(--sunken);
        scrollbar-width: thin;
      }

      .button {
        --control: 1.6rem;
        padding: 0 0.5em;
        border-radius: 0.45rem;
        font-size: 0.75rem;
      }

      p {
        color: var(--ink-soft);
      }
    }

    h3 {
      display: flex;
      justify-content: space-between;
      min-height: 1.7rem;
      font-size: 0.95rem;
    }

    .offer {
      display: contents;

      .button {
        margin: 0 0.25rem 0.45rem 0;
      }
    }

    pre {
      font:
        0.7rem / 1.3 ui-monospace,
        Menlo,
        Consolas,
        monospace;
      white-space: pre-wrap;
      overflow-wrap: anywhere;
    }

    /* The facts go under the chart, a scroll away. */
    @container panel (width < 44rem) {
      grid-template: calc(100% - 2.6rem) auto / minmax(0, 1fr);
      overflow: auto;

      .facts {
        grid-template-rows: none;

        > div {
          max-height: 15rem;
        }
      }
    }
  }
}
</style>
