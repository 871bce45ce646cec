<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import { t } from '../text/coach.ts'
import { t as common } from '#locales/common.ts'
import { formatRecord, isLettered, type SEPARATORS } from '#machines/tic-tac-toe/record.ts'
import type { Round } from '#machines/tic-tac-toe/round.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import ChoiceGroup from '#ui/ChoiceGroup.vue'
import { useSharing } from '#ui/useSharing.ts'

type Separator = keyof typeof SEPARATORS

const { round } = defineProps<{ round: Round }>()

const OPTIONS: Separator[] = ['commas', 'spaces', 'nothing']

// Other Gomoku programs write their moves with nothing between them.
const separator = shallowRef<Separator>(isLettered(rulesFor(round.board)) ? 'nothing' : 'commas')
const text = computed(() => formatRecord(round, separator.value))
const { outcome, copy } = useSharing(useTemplateRef<HTMLTextAreaElement>('box'), 'text')

function choose(chosen: Separator): void {
  separator.value = chosen
  outcome.value = undefined
}
</script>

<template>
  <section>
    <label class="field">
      <span>{{ t('record.own') }}</span>
      <textarea ref="box" class="text-box" readonly dir="ltr" :value="text" />
    </label>
    <div class="row">
      <ChoiceGroup
        v-slot="{ option }"
        :label="t('record.separator')"
        :options="OPTIONS"
        :value="separator"
        @choose="choose"
      >
        {{ t(`record.${option}`) }}
      </ChoiceGroup>
      <button class="button" @click="copy">{{ t('record.copy') }}</button>
    </div>
    <p aria-live="polite">
      {{ outcome && (outcome === 'copied' ? common('link.copied') : t('record.copyByHand')) }}
    </p>
  </section>
</template>
