<script setup lang="ts" generic="Value extends Mark | 'alternate'">
import { t } from '../text/dialogs.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import ChoiceGroup from '#ui/ChoiceGroup.vue'
import MarkShape from '#ui/MarkShape.vue'

defineProps<{ label: string; options: readonly Value[]; value: Value }>()
defineEmits<{ choose: [value: Value] }>()
</script>

<template>
  <div class="field">
    <span aria-hidden="true">{{ label }}</span>
    <ChoiceGroup v-slot="{ option }" :label :options :value @choose="$emit('choose', $event)">
      <template v-if="option === 'X' || option === 'O'">
        <MarkShape :mark="option" /><span class="unseen">{{ option }}</span>
      </template>
      <template v-else>{{ t('players.alternate') }}</template>
    </ChoiceGroup>
  </div>
</template>
