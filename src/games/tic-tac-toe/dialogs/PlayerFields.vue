<script setup lang="ts">
import { computed, reactive } from 'vue'
import {
  identify,
  isRenaming,
  newcomerId,
  withPerson,
  type Place,
} from '#machines/tic-tac-toe/match/here/people.ts'
import { isKind } from '#machines/tic-tac-toe/match/select.ts'
import type { Settings } from '#machines/tic-tac-toe/match/settings.ts'
import { MARKS, NAME_LIMIT, otherMark } from '#machines/tic-tac-toe/players.ts'
import { ticTacToeStatistics } from '#machines/tic-tac-toe/statistics.ts'
import { inputValue } from '#ui/input.ts'
import PieceShape from '../board/PieceShape.vue'
import { seatName } from '../text/describe/table.ts'
import { t } from '../text/dialogs.ts'
import { useCurrentMatch, useMatch, useTicTacToe } from '../useTicTacToe.ts'
import MarkChoice from './MarkChoice.vue'

const { settings } = defineProps<{ settings: Settings }>()
const emit = defineEmits<{ changeSettings: [changes: Partial<Settings>] }>()

const { snapshot, summary } = useTicTacToe()
const current = useCurrentMatch()
const match = useMatch()
const board = computed(() => snapshot.value.context.round.board)

/** A name is typed a letter at a time, so each letter is compared with the players as the dialog found them. */
const before = settings
const people = computed(() => (summary.value ?? ticTacToeStatistics.emptySummary()).people)

const fields = computed(() => {
  const open = current.snapshot.value
  const mark = isKind(open, 'here') ? settings.symbol : (open.context.match.mark ?? 'X')
  const own = { label: t('players.yourName'), place: 0, mark, name: settings.names[0] } as const
  if (settings.opponent !== 'friend') return [own]

  const other = otherMark(mark)
  const distantName = isKind(open, 'link') ? open.context.match.friendName : match.value.players[other].name
  const name = isKind(open, 'here') ? settings.names[1] : (distantName ?? '')
  return [own, { label: t('players.friendsName'), place: 1, mark: other, name } as const]
})

/** The places whose new name the player has said is someone new. That holds while they go on typing. */
const newcomers = reactive(new Set<Place>())

function rename(place: Place, name: string): void {
  if (place === 1 && match.value.kind === 'link') return current.send({ type: 'RENAME_FRIEND', name })
  const isNewcomer = newcomers.has(place) && isRenaming(before, place, name, people.value)
  const id = isNewcomer ? newcomerId(name, people.value) : identify(before, place, name, people.value)
  emit('changeSettings', withPerson(settings, place, name, id))
}

/** The new names that have taken over a player's games, each of which could also be someone new. */
const renamed = computed(() =>
  fields.value.filter(
    ({ place, name }) => match.value.kind === 'here' && isRenaming(before, place, name, people.value),
  ),
)

function toggleNewcomer(place: Place, name: string): void {
  if (!newcomers.delete(place)) newcomers.add(place)
  rename(place, name)
}
</script>

<template>
  <form class="player-fields">
    <label v-for="{ label, place, mark, name } in fields" :key="place" class="field">
      <span>{{ label }}</span>
      <!-- In a live match, the friend gives their own name. -->
      <input
        class="text-box"
        type="text"
        :dir="name ? 'auto' : undefined"
        autocomplete="off"
        spellcheck="false"
        :maxlength="NAME_LIMIT"
        :placeholder="seatName(match.players, mark, board)"
        :readonly="place === 1 && match.kind === 'live'"
        :value="name"
        @input="rename(place, inputValue($event))"
      />
      <PieceShape :mark :board />
    </label>
    <!-- A match with a friend settles the marks and who starts. -->
    <template v-if="match.kind === 'here'">
      <MarkChoice
        :label="t('players.symbol')"
        :options="MARKS"
        :board
        :value="settings.symbol"
        @choose="emit('changeSettings', { symbol: $event })"
      />
      <MarkChoice
        :label="t('players.starts')"
        :options="[...MARKS, 'alternate']"
        :board
        :value="settings.starts"
        @choose="emit('changeSettings', { starts: $event })"
      />
    </template>
    <label v-for="{ place, mark, name } in renamed" :key="place" class="newcomer">
      <input type="checkbox" :checked="newcomers.has(place)" @change="toggleNewcomer(place, name)" />
      <span>{{ t('players.newcomer', { name: seatName(match.players, mark, board) }) }}</span>
    </label>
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

  /* The narrowest phones have no room for two names side by side. */
  @media (width < 22em) {
    flex-basis: 100%;
  }

  > .mark {
    position: absolute;
    inset-block-end: calc(var(--control) / 2 - 0.8em);
    inset-inline-start: 0.6em;
  }
}

.player-fields > .newcomer {
  display: flex;
  flex-basis: 100%;
  align-items: center;
  gap: 0.6rem;
  min-height: var(--control);
  overflow-wrap: anywhere;
  cursor: pointer;

  input {
    flex: none;
    width: 1.4rem;
    height: 1.4rem;
    accent-color: var(--accent);
  }
}

/* The box follows its text's direction, but the mark stays on one side. */
.text-box {
  padding-inline-start: 2.6em;

  .field:dir(rtl) > &:dir(ltr),
  .field:dir(ltr) > &:dir(rtl) {
    padding-inline: 0.6em 2.6em;
  }

  &:read-only {
    color: var(--ink-soft);
    box-shadow: none;
  }
}
</style>
