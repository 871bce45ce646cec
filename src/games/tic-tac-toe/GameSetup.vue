<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { levelName } from '#locales/describe/tic-tac-toe.ts'
import { t } from '#locales/tic-tac-toe.ts'
import { LEVELS, MARKS } from '#machines/tic-tac-toe/players.ts'
import AppIcon from '#ui/AppIcon.vue'
import { GRID, PEOPLE } from '#ui/icons.ts'
import MarkChoice from './MarkChoice.vue'
import { useSettings } from './useSettings.ts'
import { useTicTacToe } from './useTicTacToe.ts'

const ChangeQuestion = defineAsyncComponent(() => import('./dialogs/ChangeQuestion.vue'))

const { openDialog } = useTicTacToe()
const { settings, pending, configure } = useSettings()

const opponent = computed({ get: () => settings.value.opponent, set: (opponent) => configure({ opponent }) })

const DIALOGS = [
  { name: 'players', icon: PEOPLE },
  { name: 'boards', icon: GRID },
] as const
</script>

<template>
  <div class="setup">
    <label class="field opponent">
      <span>{{ t('setup.opponent') }}</span>
      <select v-model="opponent" class="button" :aria-label="t('setup.opponent')">
        <option value="friend">{{ t('setup.friend') }}</option>
        <optgroup :label="t('setup.computer')">
          <option v-for="level in LEVELS" :key="level" :value="level">
            {{ levelName(level, settings.board) }}
          </option>
        </optgroup>
      </select>
    </label>
    <MarkChoice
      :label="t('setup.youPlay')"
      :options="MARKS"
      :value="settings.symbol"
      @choose="configure({ symbol: $event })"
    />
    <div class="setup-more">
      <button
        v-for="{ name, icon } in DIALOGS"
        :key="name"
        class="button"
        :aria-label="t(`dialog.${name}`)"
        :title="t(`dialog.${name}`)"
        @click="openDialog(name)"
      >
        <AppIcon :path="icon" /><span>{{ t(`dialog.${name}`) }}</span>
      </button>
    </div>
  </div>
  <ChangeQuestion v-if="pending" :changes="pending" @close="pending = undefined" />
</template>
