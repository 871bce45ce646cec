<script setup lang="ts">
import { computed } from 'vue'
import { t as common } from '#locales/common.ts'
import { t } from '#locales/tic-tac-toe-dialogs.ts'
import { MARKS, NAME_LIMIT, otherMark } from '#machines/tic-tac-toe/players.ts'
import { inputValue } from '#ui/input.ts'
import MarkShape from '#ui/MarkShape.vue'
import ModalDialog from '#ui/ModalDialog.vue'
import MarkChoice from '../MarkChoice.vue'
import { useSettings } from '../useSettings.ts'
import ChangeQuestion from './ChangeQuestion.vue'

const emit = defineEmits<{ close: [] }>()

const { settings, pending, configure } = useSettings()

const people = computed(() => {
  const { symbol, opponent } = settings.value
  const you = { label: t('players.yourName'), mark: symbol }
  const friend = { label: t('players.friendsName'), mark: otherMark(symbol) }
  return opponent === 'friend' ? [you, friend] : [you]
})

function rename(person: number, name: string): void {
  const [yours, theirs] = settings.value.names
  configure({ names: person === 0 ? [name, theirs] : [yours, name] })
}
</script>

<template>
  <ModalDialog :title="t('players.title')" class="players-dialog" @close="emit('close')">
    <form id="players" @submit.prevent="emit('close')">
      <label v-for="({ label, mark }, person) in people" :key="person" class="field">
        <span>{{ label }}</span>
        <input
          class="text-box"
          type="text"
          dir="auto"
          autocomplete="off"
          spellcheck="false"
          :autofocus="person === 0"
          :maxlength="NAME_LIMIT"
          :placeholder="mark"
          :value="settings.names[person]"
          @input="rename(person, inputValue($event))"
        />
        <MarkShape :mark />
      </label>
      <MarkChoice
        :label="t('players.symbol')"
        :options="MARKS"
        :value="settings.symbol"
        @choose="configure({ symbol: $event })"
      />
      <MarkChoice
        :label="t('players.starts')"
        :options="[...MARKS, 'alternate']"
        :value="settings.starts"
        @choose="configure({ starts: $event })"
      />
    </form>
    <template #footer
      ><button class="button primary" form="players">{{ common('done') }}</button></template
    >
  </ModalDialog>
  <ChangeQuestion v-if="pending" :changes="pending" @close="pending = undefined" />
</template>

<style>
@layer game {
  .players-dialog {
    form {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
      gap: min(0.9rem, 2vh) 1rem;
      align-items: end;
    }

    label.field {
      position: relative;

      > .mark {
        position: absolute;
        bottom: calc(var(--control) / 2 - 0.8em);
        left: 0.6em;
      }
    }

    .text-box {
      padding-left: 2.6em;
    }

    @media (height < 30em) {
      &.modal {
        width: min(38rem, 100vw - 1.5rem);
      }
    }
  }
}
</style>
