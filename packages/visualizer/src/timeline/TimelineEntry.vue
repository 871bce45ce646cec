<script setup lang="ts">
import { computed } from 'vue'
import { explainMoment, isCrash } from '../explain/explain.ts'
import { innermostStates } from '../explain/states.ts'
import type { ActorGuide } from '../host.ts'
import { describeEvent } from '../log/eventText.ts'
import { CLOSE } from '../parts/icons.ts'
import { t as panelText } from '../text/panel.ts'
import { t } from '../text/system.ts'
import type { Entry } from './entries.ts'
import SequenceArrow from './SequenceArrow.vue'

const { entry, guide, sender, receiver } = defineProps<{
  entry: Entry
  /** An actor that is no longer listed has no guide, so its payloads are not shown and it cannot be visited. */
  guide?: ActorGuide
  sender?: string
  receiver: string
  isShown: boolean
  /** The numbers of the two lanes, in a sequence diagram. */
  from?: number
  to?: number
}>()
defineEmits<{ visit: [entry: Entry]; hide: [type: string] }>()

const time = computed(() => {
  const date = new Date(entry.moment.time)
  return `${date.toTimeString().slice(0, 8)}.${String(date.getMilliseconds()).padStart(3, '0')}`
})
const event = computed(() => (guide ? describeEvent(entry.moment, guide) : entry.type))
const route = computed(() => (sender ? `${sender} → ${receiver}` : receiver))

const outcome = computed(() => {
  const { moment } = entry
  const { before, after } = moment
  if (isCrash(moment)) return { code: 'crashed', text: panelText('log.crashed') }
  if (explainMoment(moment).refusal) return { code: 'refused', text: panelText('log.refused') }
  if (after.status !== 'active') return { code: 'ended', text: panelText(`actor.status.${after.status}`) }
  const entered = innermostStates(after, before).join(', ')
  return { code: 'taken', text: entered && `→ ${entered}` }
})
const summary = computed(() => [time.value, event.value, route.value, outcome.value.text].join('  '))
</script>

<template>
  <li :class="{ shown: isShown }" :data-outcome="outcome.code">
    <button
      class="entry"
      type="button"
      :aria-current="isShown ? 'step' : undefined"
      :aria-disabled="!guide || undefined"
      :title="guide ? summary : t('timeline.unlisted')"
      @click="guide && $emit('visit', entry)"
    >
      <time>{{ time }}</time>
      <template v-if="to !== undefined"
        ><SequenceArrow :from :to :event :outcome="outcome.code" :note="outcome.text" /><span
          class="spoken"
          >{{ route }}</span
        ></template
      >
      <template v-else>
        <code lang="en">{{ event }}</code>
        <span>{{ route }}</span>
        <span class="outcome">{{ outcome.text }}</span>
      </template>
    </button>
    <button
      v-if="to === undefined"
      class="hide"
      type="button"
      :aria-label="t('timeline.hide', entry)"
      :title="t('timeline.hide', entry)"
      @click="$emit('hide', entry.type)"
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path :d="CLOSE" /></svg>
    </button>
  </li>
</template>

<style scoped>
li {
  position: relative;
  display: flex;
  height: var(--row);
  contain: size layout;
  content-visibility: auto;

  &:hover,
  &.shown {
    background: var(--viz-accent-wash);
  }
}

[data-outcome='crashed'] {
  background: var(--viz-no-wash);
}

.entry {
  display: grid;
  flex: 1;
  grid-template-columns: var(--time) minmax(0, 4fr) minmax(0, 5fr) minmax(68px, 2.5fr);
  align-items: center;
  min-width: 0;
  max-width: var(--longest-row, 980px);
  outline-offset: -2px;
  white-space: nowrap;

  > :is(code, span) {
    padding-inline-end: 6px;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  &[aria-current] {
    box-shadow: inset 3px 0 var(--viz-accent);

    @media (forced-colors: active) {
      outline: 2px solid Highlight;
    }
  }
}

.spoken {
  clip-path: inset(50%);
}

time {
  padding-inline-start: 10px;
  font-size: 12px;
  font-variant-numeric: tabular-nums;
}

time,
.outcome {
  color: var(--viz-ink-soft);
}

code {
  font-weight: 700;
}

[data-outcome='crashed'] .outcome,
[data-outcome='refused'] .outcome {
  color: var(--viz-no);
  font-weight: 650;
}

.hide {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--row);
  outline-offset: -2px;

  @media (hover: hover) {
    opacity: 0;
  }
}

li:hover .hide,
.hide:focus-visible {
  opacity: 1;
}

svg {
  width: 13px;
  stroke: var(--viz-ink-soft);
  stroke-width: 2.4;
}
</style>
