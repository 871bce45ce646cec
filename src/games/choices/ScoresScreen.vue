<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { t } from './text/game.ts'
import { describeFailure } from './text/describe/failures.ts'
import { toScoreRows } from '#machines/choices/format.ts'
import ScoresTable from './ScoresTable.vue'
import { useChoices } from './useChoices.ts'

const { snapshot, summary } = useChoices()
const context = computed(() => snapshot.value.context)
const rows = computed(() =>
  snapshot.value.matches({ inside: { scores: 'local' } })
    ? summary.value && toScoreRows(summary.value)
    : context.value.scores,
)

const screen = useTemplateRef('screen')
onMounted(() => screen.value?.focus())
</script>

<template>
  <section ref="screen" class="screen narrow" tabindex="0" :aria-label="t('scores.title')">
    <h2>{{ t('scores.title') }}</h2>
    <p v-if="context.failure" class="bad" role="alert">{{ describeFailure(context.failure) }}</p>
    <template v-if="rows">
      <ScoresTable :rows :own="context.session?.user?.username ?? context.settings.name" />
      <p class="dim">{{ t(rows.length > 0 ? 'scores.order' : 'scores.none') }}</p>
    </template>
  </section>
</template>
