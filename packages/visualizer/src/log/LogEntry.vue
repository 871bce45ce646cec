<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import type { ChartPart, FindSource } from '../chart/model.ts'
import { describeRefusedMoment } from '../explain/refusalText.ts'
import { isCrash } from '../explain/explain.ts'
import { innermostStates } from '../explain/states.ts'
import type { ActorGuide } from '../host.ts'
import type { Moment } from '../recorder/track.ts'
import { t } from '../text/panel.ts'
import { describeEvent } from './eventText.ts'
import MomentDetails from './MomentDetails.vue'

const { moment, isShown, guide, findSource } = defineProps<{
  moment: Moment
  isShown: boolean
  isPure?: boolean
  guide: ActorGuide
  findSource?: FindSource
}>()
defineEmits<{ visit: []; select: [part: ChartPart] }>()

const refusal = computed(() => describeRefusedMoment(moment, guide, findSource))
const entered = computed(() => innermostStates(moment.after, moment.before).join(', '))

const entry = useTemplateRef('entry')

/** Scrolls only the log. `scrollIntoView` would also scroll a narrow panel away from its diagram. */
function bringIntoView(): void {
  const log = entry.value?.closest('[data-scrolls]')
  if (!isShown || !log || !entry.value) return
  const [inner, outer] = [entry.value.getBoundingClientRect(), log.getBoundingClientRect()]
  if (inner.top < outer.top || inner.bottom > outer.bottom) log.scrollTop += inner.top - outer.top
}
onMounted(bringIntoView)
watch(() => isShown, bringIntoView, { flush: 'post' })
</script>

<template>
  <li ref="entry" :class="{ shown: isShown }">
    <button :aria-expanded="isShown" @click="$emit('visit')">
      <code lang="en" dir="ltr">{{ describeEvent(moment, guide) }}</code>
      <span v-if="moment.isRebuilt" class="rebuilt" :title="t('log.rebuiltNote')">{{
        t('log.rebuilt')
      }}</span>
      <span v-if="isCrash(moment)" class="refused">{{ t('log.crashed') }}</span>
      <span v-else-if="refusal" class="refused">{{ t('log.refused') }}</span>
      <span v-else-if="entered" class="entered" lang="en" dir="ltr">→ {{ entered }}</span>
    </button>
    <p v-if="refusal" class="reason">{{ refusal }}</p>
    <MomentDetails v-if="isShown" :moment :guide :is-pure @select="$emit('select', $event)" />
  </li>
</template>

<style scoped>
li {
  border: 1px solid transparent;
  border-radius: var(--viz-radius);

  &:hover {
    background: var(--viz-accent-wash);
  }

  &.shown {
    border-color: var(--viz-line);
    background: var(--viz-raised);
  }
}

button {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  width: 100%;
  min-height: calc(var(--viz-control) - 4px);
  padding-inline: 8px;
  border-radius: inherit;

  > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
}

code {
  flex: none;
  max-width: 70%;
  font-weight: 700;
}

.rebuilt {
  margin-inline-end: auto;
  font-size: 12px;
  font-style: italic;
}

.rebuilt,
.entered {
  color: var(--viz-ink-soft);
}

.refused {
  padding-inline: 7px;
  border: 1px solid;
  border-radius: 9px;
  color: var(--viz-no);
  font-size: 12px;
  font-weight: 600;
}

.reason {
  padding: 0 8px 4px;
  color: var(--viz-no);
  font-size: 12px;
}
</style>
