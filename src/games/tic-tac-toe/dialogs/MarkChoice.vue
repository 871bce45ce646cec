<script setup lang="ts" generic="Value extends Mark | 'alternate'">
import { t } from '../text/dialogs.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import ChoiceGroup from '#ui/ChoiceGroup.vue'
import PieceShape from '../board/PieceShape.vue'
import { markName } from '../text/describe/game.ts'

defineProps<{ label: string; options: readonly Value[]; value: Value; board: string }>()
defineEmits<{ choose: [value: Value] }>()
</script>

<template>
  <div class="field">
    <span aria-hidden="true">{{ label }}</span>
    <ChoiceGroup v-slot="{ option }" :label :options :value @choose="$emit('choose', $event)">
      <template v-if="option === 'X' || option === 'O'">
        <PieceShape :mark="option" :board /><span class="unseen">{{ markName(option, board) }}</span>
      </template>
      <template v-else>{{ t('players.alternate') }}</template>
    </ChoiceGroup>
  </div>
</template>
