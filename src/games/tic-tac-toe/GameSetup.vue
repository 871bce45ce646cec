<script setup lang="ts">
import { computed } from 'vue'
import { levelName } from '#locales/describe/tic-tac-toe.ts'
import { t } from '#locales/tic-tac-toe.ts'
import { LEVELS, MARKS, type Settings } from '#machines/tic-tac-toe/players.ts'
import AppIcon from '#ui/AppIcon.vue'
import { GRID, PEOPLE } from '#ui/icons.ts'
import MarkChoice from './MarkChoice.vue'
import { useTicTacToe } from './useTicTacToe.ts'

const { snapshot, send, openDialog } = useTicTacToe()
const settings = computed(() => snapshot.value.context.settings)
const configure = (changes: Partial<Settings>): void => send({ type: 'CONFIGURE', settings: changes })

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
    <div class="more">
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
</template>
