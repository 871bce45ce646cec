<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { t } from './text/game.ts'
import { t as quick } from '#locales/quick.ts'
import WordOptions from '#ui/words/WordOptions.vue'
import { useHangman } from './useHangman.ts'

defineProps<{ canGuess: boolean }>()
defineEmits<{ guess: [] }>()

const { snapshot, send, openDialog } = useHangman()

const primary = useTemplateRef<HTMLButtonElement>('primary')
const focus = (): void => primary.value?.focus()
onMounted(focus)
defineExpose({ focus })
</script>

<template>
  <div class="row">
    <button
      v-if="snapshot.matches('guessing')"
      ref="primary"
      class="button primary"
      :aria-disabled="!canGuess"
      @click="$emit('guess')"
    >
      {{ t('guess') }}
    </button>
    <template v-else>
      <WordOptions
        :settings="snapshot.context.settings"
        @level="send({ type: 'CONFIGURE', settings: { level: $event } })"
        @words="openDialog('words')"
      />
      <button ref="primary" class="button primary" @click="send({ type: 'START' })">
        {{ quick('start') }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.row {
  flex-wrap: wrap;

  > :deep(*) {
    max-width: 100%;
  }
}
</style>
