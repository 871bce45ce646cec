<script setup lang="ts">
import { computed } from 'vue'
import { describeSeat } from '#locales/describe/table.ts'
import { t } from '#locales/tic-tac-toe-dialogs.ts'
import { MARKS, NAME_LIMIT, otherMark, type Settings } from '#machines/tic-tac-toe/players.ts'
import { inputValue } from '#ui/input.ts'
import MarkShape from '#ui/MarkShape.vue'
import MarkChoice from './MarkChoice.vue'

const { settings } = defineProps<{ settings: Settings; focusesName?: boolean }>()
const emit = defineEmits<{ changeSettings: [changes: Partial<Settings>] }>()

const people = computed(() => {
  const you = { label: t('players.yourName'), mark: settings.symbol }
  const friend = { label: t('players.friendsName'), mark: otherMark(settings.symbol) }
  return settings.opponent === 'friend' ? [you, friend] : [you]
})

function rename(person: number, name: string): void {
  const [yours, theirs] = settings.names
  emit('changeSettings', { names: person === 0 ? [name, theirs] : [yours, name] })
}
</script>

<template>
  <form class="player-fields">
    <label v-for="({ label, mark }, person) in people" :key="person" class="field">
      <span>{{ label }}</span>
      <input
        class="text-box"
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        :autofocus="focusesName && person === 0"
        :maxlength="NAME_LIMIT"
        :placeholder="describeSeat(settings, mark).name"
        :value="settings.names[person]"
        @input="rename(person, inputValue($event))"
      />
      <MarkShape :mark />
    </label>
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
  </form>
</template>

<style scoped>
.player-fields {
  display: flex;
  flex-wrap: wrap;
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
  padding-left: 2.6em;
}
</style>
