<script setup lang="ts">
import { computed } from 'vue'
import type { FindSource } from '../chart/model.ts'
import { isCrash } from '../explain/explain.ts'
import { describeRefusedMoment } from '../explain/refusalText.ts'
import type { ActorGuide } from '../host.ts'
import { describeEvent } from '../log/eventText.ts'
import type { Moment } from '../recorder/track.ts'
import { t } from '../text/panel.ts'
import VizButton from '../parts/VizButton.vue'
import { captionOf } from './caption.ts'

const { log, moment, guide, findSource, hasChart } = defineProps<{
  log: Moment[]
  moment: Moment
  isPast: boolean
  isStandIn: boolean
  hasChart: boolean
  guide: ActorGuide
  findSource?: FindSource
}>()
const emit = defineEmits<{ visit: [moment?: Moment] }>()

const index = computed(() => log.indexOf(moment))
const event = computed(() => describeEvent(moment, guide))
const refusal = computed(() => describeRefusedMoment(moment, guide, findSource))

const caption = computed(() => captionOf(moment, event.value, refusal.value, hasChart))

const slide = ({ target }: Event): void => emit('visit', log[(target as HTMLInputElement).valueAsNumber])
</script>

<template>
  <div class="history" data-part="history" :class="{ past: isPast }">
    <p :class="{ refused: refusal || isCrash(moment) }" :aria-live="refusal ? 'polite' : 'off'">
      {{ isStandIn ? t('caption.standIn') : '' }} {{ caption }}
    </p>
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
