<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { t } from '../text/daily.ts'
import { describeResult } from '../text/describe/daily.ts'
import { formatAddress } from '#machines/tic-tac-toe/screens/address.ts'
import AppIcon from '#ui/AppIcon.vue'
import { COPY, SHARE } from '../friend/icons.ts'
import { useSharing } from '#ui/useSharing.ts'
import { useDaily } from './useDaily.ts'

const { snapshot, streak, day, today, puzzles } = useDaily()
const link = computed(() => {
  const query = formatAddress({ screen: 'daily', day: day.value === today.value ? undefined : day.value })
  return `${location.origin}${location.pathname}#/?${query}`
})
const text = computed(() =>
  describeResult(puzzles.value, snapshot.value.context.attempt, streak.value.current, link.value),
)

const { outcome, copy, share } = useSharing(useTemplateRef<HTMLTextAreaElement>('box'), 'text')
const ways = useTemplateRef('ways')
onMounted(() => ways.value?.querySelector('button')?.focus())
</script>

<template>
  <div class="share card tall">
    <textarea ref="box" readonly rows="7" :aria-label="t('share.label')" :value="text" />
    <div ref="ways" class="ways">
      <button v-if="share" class="button primary" @click="share">
        <AppIcon :path="SHARE" />{{ t('share.send') }}
      </button>
      <button class="button" :class="{ primary: !share }" @click="copy">
        <AppIcon :path="COPY" />{{ t('share.copy') }}
      </button>
    </div>
    <p aria-live="polite">{{ t(`share.${outcome ?? 'promise'}`) }}</p>
  </div>
</template>

<style scoped>
.share {
  display: grid;
  gap: 0.7rem;
  width: min(100cqw, 28rem);
  max-height: 100cqh;
  overflow: auto;
  padding: 1rem;
}

textarea {
  padding: 0.7em 0.9em;
  border-radius: var(--radius);
  background: var(--sunken);
  resize: none;
}

.ways {
  display: flex;
  gap: 0.6rem;

  > * {
    flex: 1;
  }
}

p {
  color: var(--ink-soft);
  font-size: 0.85rem;
  text-align: center;
}
</style>
