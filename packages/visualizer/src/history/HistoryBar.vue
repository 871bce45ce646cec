<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/panel.ts'
import type { ActorGuide, FindSource } from '../host.ts'
import { describeEvent } from '../log/eventText.ts'
import { innermostStates } from '../log/explain.ts'
import type { Moment } from '../log/recorder.ts'
import { describeRefusedMoment } from '../log/refusalText.ts'
import VizButton from '../parts/VizButton.vue'

const { log, moment, guide, findSource } = defineProps<{
  log: Moment[]
  moment: Moment
  isPast: boolean
  guide: ActorGuide
  findSource?: FindSource
}>()
const emit = defineEmits<{ visit: [moment?: Moment] }>()

const index = computed(() => log.indexOf(moment))
const event = computed(() => describeEvent(moment, guide))
const refusal = computed(() => describeRefusedMoment(moment, guide, findSource))

const caption = computed(() => {
  const states = innermostStates(moment.after, moment.before).join(', ')
  const values = { event: event.value, states }
  if (refusal.value) return t('caption.refused', { ...values, reason: refusal.value })
  if (!moment.before) return states ? t('caption.startedIn', values) : t('caption.started')
  return states ? t('caption.moved', values) : t('caption.stayed', values)
})

const slide = ({ target }: Event): void => emit('visit', log[(target as HTMLInputElement).valueAsNumber])
</script>

<template>
  <div class="history" :class="{ past: isPast }">
    <p :class="{ refused: refusal }" :aria-live="refusal ? 'polite' : 'off'">{{ caption }}</p>
    <div class="slider">
      <label>
        <span>{{ t('history.title') }}</span>
        <input
          type="range"
          dir="ltr"
          min="0"
          :max="log.length - 1"
          :value="index"
          :aria-valuetext="t('history.value', { position: index + 1, count: log.length, event })"
          @input="slide"
        />
      </label>
      <VizButton :is-primary="isPast" :is-disabled="!isPast" @click="$emit('visit')">
        {{ t('history.backToNow') }}
      </VizButton>
    </div>
  </div>
</template>

<style scoped>
.history {
  display: grid;
  gap: 2px;
  padding: 4px 10px 3px;
  border-top: 1px solid var(--viz-line);
}

.past {
  background: var(--viz-accent-wash);
}

/* Two lines are always set aside, so that a refusal does not move the diagram. */
p {
  display: grid;
  align-items: center;
  min-height: calc(2lh + 2px);
  padding: 1px 10px;
  border-inline-start: 3px solid var(--viz-taken);
  border-radius: 3px;
  background: var(--viz-canvas);
  overflow-wrap: anywhere;

  /* In a wide, short panel most refusals fit on one line, and the diagram needs the height. */
  @container viz (width >= 900px) and (height < 700px) {
    min-height: calc(1lh + 2px);
  }
}

.refused {
  border-color: var(--viz-no);
  background: var(--viz-no-wash);
}

.slider,
label {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 10px;
}

span {
  font-weight: 600;
}

input {
  flex: 1;
  width: 0;
  height: var(--viz-control);
  margin: 0;
  accent-color: var(--viz-accent);
}
</style>
