<script setup lang="ts">
import { computed } from 'vue'
import type { ChartPart } from '../chart/model.ts'
import { explainMoment, isCrash } from '../explain/explain.ts'
import type { ActorGuide } from '../host.ts'
import type { ActorSnapshot, Moment } from '../recorder/track.ts'
import { t } from '../text/panel.ts'
import { findChanges } from '../values/changes.ts'
import { readChildren, safePreview, type Located } from '../values/values.ts'
import { readPayload } from './eventText.ts'
import ValueTree from '../values/ValueTree.vue'

const { moment, guide } = defineProps<{ moment: Moment; guide: ActorGuide; isPure?: boolean }>()
defineEmits<{ select: [part: ChartPart] }>()

const explanation = computed(() => explainMoment(moment))
const payload = computed(() => readPayload(moment, guide))

const context = (snapshot: ActorSnapshot): Located => ({
  path: 'context',
  value: snapshot.context,
  snapshot,
  guide,
})
/** XState throws the context of a crashed step away, and a refused event has had no chance to change it. */
const hasContext = computed(
  () => moment.before && moment.after.context !== undefined && !explanation.value.refusal && !isCrash(moment),
)
const changes = computed(() =>
  moment.before ? findChanges(context(moment.before), context(moment.after)) : [],
)
const show = (value?: Located): string => (value ? safePreview(value) : t('value.absent'))
</script>

<template>
  <dl>
    <template v-if="readChildren(payload)?.size">
      <dt>{{ t('log.payload') }}</dt>
      <dd><ValueTree class="payload" :located="payload" /></dd>
    </template>
    <template v-if="explanation.verdicts.length > 0">
      <dt>{{ t('log.guards') }}</dt>
      <dd class="calls">
        <button
          v-for="({ guard, isTrue, transition }, index) in explanation.verdicts"
          :key="index"
          :class="{ yes: isTrue, no: !isTrue && transition.event !== '' }"
          @click="$emit('select', { kind: 'guard', id: guard.id })"
        >
          <code lang="en" dir="ltr">{{ guard.name }}: {{ isTrue }}</code>
        </button>
      </dd>
    </template>
    <template v-if="explanation.actions.length > 0">
      <dt>{{ t('log.actions') }}</dt>
      <dd class="calls">
        <button
          v-for="({ id, name, isMissing }, index) in explanation.actions"
          :key="index"
          :class="{ no: isMissing }"
          @click="$emit('select', { kind: 'action', id })"
        >
          <code lang="en">{{ isMissing ? t('log.missingAction', { name }) : name }}</code>
        </button>
      </dd>
    </template>
    <template v-if="explanation.doubt">
      <dt>{{ t('log.unknown') }}</dt>
      <dd>{{ t(`log.doubt.${explanation.doubt}`) }}</dd>
    </template>
    <template v-if="hasContext && !guide.hidesContext">
      <dt>{{ t('log.changes') }}</dt>
      <dd class="changes">
        <code v-for="{ path, before, after } in changes" :key="path" lang="en" dir="ltr">
          <b>{{ path.replace('context.', '') }}:</b> <del>{{ show(before) }}</del> →
          <ins>{{ show(after) }}</ins>
        </code>
        <span v-if="changes.length === 0">{{ t(isPure ? 'log.noChange' : 'log.nothingReplaced') }}</span>
      </dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: baseline;
  gap: 4px 8px;
  padding: 0 8px 8px;
  font-size: 12px;

  &:empty {
    display: none;
  }
}

dt,
del {
  color: var(--viz-ink-soft);
}

.payload {
  margin-inline-start: -4px;
}

.calls {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
}

.calls button {
  min-height: calc(var(--viz-control) - 6px);
  padding-inline: 4px;
  border: 1px solid var(--viz-line);
  border-radius: 6px;
  overflow-wrap: anywhere;

  &:hover {
    background: var(--viz-accent-wash);
  }

  &.yes {
    border-color: currentColor;
    color: var(--viz-yes);
  }

  &.no {
    border-color: currentColor;
    color: var(--viz-no);
  }
}

.changes {
  display: grid;
  gap: 3px;
  padding-inline-start: 6px;
  overflow-wrap: anywhere;
}

b {
  color: var(--viz-accent);
  font-weight: 400;
}

del,
ins {
  text-decoration: none;
}
</style>
