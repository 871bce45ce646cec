<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed } from 'vue'
import type { TicTacToeActor } from '#machines/tic-tac-toe/machine.ts'
import { MARKS, NAME_LIMIT, otherMark, type Settings } from '#machines/tic-tac-toe/players.ts'
import ChoiceGroup from '#ui/ChoiceGroup.vue'
import MarkShape from '#ui/MarkShape.vue'
import ModalDialog from '#ui/ModalDialog.vue'

const { actor } = defineProps<{ actor: TicTacToeActor }>()
const emit = defineEmits<{ close: [] }>()

const settings = useSelector(actor, ({ context }) => context.settings)
const configure = (changes: Partial<Settings>): void => actor.send({ type: 'CONFIGURE', settings: changes })

const seats = computed(() => {
  const { symbol, opponent } = settings.value
  const seats = [
    { label: 'Your name', mark: symbol },
    { label: 'Your friend’s name', mark: otherMark(symbol) },
  ]
  return opponent === 'friend' ? seats : seats.slice(0, 1)
})

function rename(seat: number, event: Event): void {
  const [yours, theirs] = settings.value.names
  const { value } = event.target as HTMLInputElement
  configure({ names: seat === 0 ? [value, theirs] : [yours, value] })
}
</script>

<template>
  <ModalDialog title="Players" class="players-dialog" @close="emit('close')">
    <form id="players" @submit.prevent="emit('close')">
      <label v-for="({ label, mark }, seat) in seats" :key="seat" class="field">
        <span>{{ label }}</span>
        <input
          class="text-box"
          type="text"
          dir="auto"
          autocomplete="off"
          spellcheck="false"
          :autofocus="seat === 0"
          :maxlength="NAME_LIMIT"
          :placeholder="mark"
          :value="settings.names[seat]"
          @input="rename(seat, $event)"
        />
        <MarkShape :mark />
      </label>
      <div class="field">
        <span aria-hidden="true">Your symbol</span>
        <ChoiceGroup
          v-slot="{ option }"
          label="Your symbol"
          :options="MARKS"
          :value="settings.symbol"
          @choose="configure({ symbol: $event })"
        >
          <MarkShape :mark="option" /><span class="unseen">{{ option }}</span>
        </ChoiceGroup>
      </div>
      <div class="field">
        <span aria-hidden="true">Who starts</span>
        <ChoiceGroup
          v-slot="{ option }"
          label="Who starts"
          :options="[...MARKS, 'alternate']"
          :value="settings.starts"
          @choose="configure({ starts: $event })"
        >
          <template v-if="option === 'alternate'">Alternate</template>
          <template v-else
            ><MarkShape :mark="option" /><span class="unseen">{{ option }}</span></template
          >
        </ChoiceGroup>
      </div>
    </form>
    <template #footer><button class="button primary" form="players">Done</button></template>
  </ModalDialog>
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
