<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import { t } from '../text/coach.ts'
import { tableName } from '../text/describe/table.ts'
import { t as common } from '#locales/common.ts'
import { isLevel, type Mark, type Players } from '#machines/tic-tac-toe/players.ts'
import { formatRecord, type SEPARATORS } from '#machines/tic-tac-toe/record.ts'
import { isLettered } from '#machines/tic-tac-toe/records/replay.ts'
import { formatSgf } from '#machines/tic-tac-toe/records/sgf.ts'
import type { Round } from '#machines/tic-tac-toe/round.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import ChoiceGroup from '#ui/ChoiceGroup.vue'
import { saveFile } from '#ui/download.ts'
import { useSharing } from '#ui/useSharing.ts'

type Separator = keyof typeof SEPARATORS

const { round, players } = defineProps<{ round: Round; players: Players }>()

const OPTIONS: Separator[] = ['commas', 'spaces', 'nothing']

// Other Gomoku programs write their moves with nothing between them.
const separator = shallowRef<Separator>(isLettered(rulesFor(round.board)) ? 'nothing' : 'commas')
const text = computed(() => formatRecord(round, separator.value))
const { outcome, copy } = useSharing(useTemplateRef<HTMLTextAreaElement>('box'), 'text')

function choose(chosen: Separator): void {
  separator.value = chosen
  outcome.value = undefined
}

const nameOf = (mark: Mark): string =>
  isLevel(players[mark].role) ? tableName(players, mark, round.board) : players[mark].name

function save(): void {
  const sgf = formatSgf(round, { X: nameOf('X'), O: nameOf('O') })
  saveFile(`${round.board}.sgf`, new Blob([sgf], { type: 'application/x-go-sgf' }))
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
      <button class="button" @click="save">{{ t('record.save') }}</button>
    </div>
    <p aria-live="polite">
      {{ outcome && (outcome === 'copied' ? common('link.copied') : t('record.copyByHand')) }}
    </p>
  </section>
</template>
