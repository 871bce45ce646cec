<script setup lang="ts">
import { computed } from 'vue'
import { describeSeat } from '../text/describe/table.ts'
import { t } from '../text/dialogs.ts'
import { MARKS, NAME_LIMIT, otherMark, type Settings } from '#machines/tic-tac-toe/players.ts'
import { tableSettings } from '#machines/tic-tac-toe/round.ts'
import { inputValue } from '#ui/input.ts'
import MarkShape from '#ui/MarkShape.vue'
import { useTicTacToe } from '../useTicTacToe.ts'
import MarkChoice from './MarkChoice.vue'

const { settings } = defineProps<{ settings: Settings; focusesName?: boolean }>()
const emit = defineEmits<{ changeSettings: [changes: Partial<Settings>] }>()

const { snapshot } = useTicTacToe()
const match = computed(() => snapshot.value.context.round.match)
const seated = computed(() => tableSettings({ settings, round: snapshot.value.context.round }))

const people = computed(() => {
  const { symbol, names } = seated.value
  const you = { label: t('players.yourName'), mark: symbol, name: settings.names[0], isFixed: false }
  // In a live match, the friend gives their own name.
  const isFixed = match.value?.kind === 'live'
  const friend = { label: t('players.friendsName'), mark: otherMark(symbol), name: names[1], isFixed }
  return settings.opponent === 'friend' ? [you, friend] : [you]
})

function rename(person: number, name: string): void {
  const [yours, theirs] = settings.names
  emit('changeSettings', { names: person === 0 ? [name, theirs] : [yours, name] })
}
</script>

<template>
  <form class="player-fields">
    <label v-for="({ label, mark, name, isFixed }, person) in people" :key="person" class="field">
      <span>{{ label }}</span>
      <input
        class="text-box"
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        :autofocus="focusesName && person === 0"
        :maxlength="NAME_LIMIT"
        :placeholder="describeSeat(seated, mark, match).name"
        :readonly="isFixed"
        :value="name"
        @input="rename(person, inputValue($event))"
      />
      <MarkShape :mark />
    </label>
    <!-- A match settles the marks and who starts. -->
    <template v-if="!match">
      <MarkChoice
        :label="t('players.symbol')"
        :options="MARKS"
        :value="settings.symbol"
        @choose="emit('changeSettings', { symbol: $event })"
      />
      <MarkChoice
        :label="t('players.starts')"
        :options="[...MARKS, 'alternate']"
        :value="settings.starts"
        @choose="emit('changeSettings', { starts: $event })"
      />
    </template>
  </form>
</template>

<style scoped>
.player-fields {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: min(0.9rem, 2vh) 0.7rem;

  > * {
    flex: 1 1 auto;
  }
}

label.field {
  position: relative;
  flex-basis: 45%;
  min-width: 0;

  &:only-of-type {
    flex-basis: 100%;
  }

  > .mark {
    position: absolute;
    inset-block-end: calc(var(--control) / 2 - 0.8em);
    inset-inline-start: 0.6em;
  }
}

/* The box follows its text's direction, but the mark stays on one side. */
.text-box {
  padding-inline-start: 2.6em;

  &:read-only {
    color: var(--ink-soft);
    box-shadow: none;
  }
}
</style>
