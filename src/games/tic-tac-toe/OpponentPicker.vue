<script setup lang="ts">
import { LEVELS, levelName, MARKS, type Settings } from '#machines/tic-tac-toe/players.ts'
import ChoiceGroup from '#ui/ChoiceGroup.vue'
import MarkShape from '#ui/MarkShape.vue'

defineProps<{ settings: Settings }>()
const emit = defineEmits<{ configure: [changes: Partial<Settings>] }>()

const chooseOpponent = (event: Event): void =>
  emit('configure', { opponent: (event.target as HTMLSelectElement).value as Settings['opponent'] })
</script>

<template>
  <label class="field opponent">
    <span>Opponent</span>
    <select class="button" aria-label="Opponent" :value="settings.opponent" @change="chooseOpponent">
      <option value="friend">A friend</option>
      <optgroup label="The computer">
        <option v-for="level in LEVELS" :key="level" :value="level">
          {{ levelName(level, settings.board) }}
        </option>
      </optgroup>
    </select>
  </label>
  <div class="field">
    <span aria-hidden="true">You play</span>
    <ChoiceGroup
      v-slot="{ option }"
      label="You play"
      :options="MARKS"
      :value="settings.symbol"
      @choose="emit('configure', { symbol: $event })"
    >
      <MarkShape :mark="option" /><span class="unseen">{{ option }}</span>
    </ChoiceGroup>
  </div>
</template>
