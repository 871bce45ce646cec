<script setup lang="ts">
import { computed, useId } from 'vue'
import type { ListedMatch } from '#machines/tic-tac-toe/match/invite.ts'
import {
  findStanding,
  sharedId,
  sharedPlayers,
  toSharedRound,
  type SharedMatch,
} from '#machines/tic-tac-toe/match/shared.ts'
import { otherMark } from '#machines/tic-tac-toe/players.ts'
import FinalPosition from '../past/FinalPosition.vue'
import { boardTitle } from '../text/describe/game.ts'
import { describeDate } from '../text/describe/past-games.ts'
import { seatName } from '../text/describe/table.ts'
import { t } from '../text/friend.ts'
import { t as table } from '../text/table.ts'

/** `openId` names the match that is on the table. */
const { matches, openId } = defineProps<{ matches: ListedMatch[]; openId?: string }>()
defineEmits<{ choose: [match: SharedMatch]; stay: [] }>()

const titleId = useId()

const rows = computed(() =>
  matches.flatMap(({ match, at }) => {
    const standing = findStanding(match)
    if (!standing || !match.mark) return []
    const round = toSharedRound(match)
    return {
      match,
      round,
      standing,
      id: sharedId(match),
      name: seatName(sharedPlayers(match), otherMark(match.mark), round.board),
      details: `${table(`setup.${match.kind}`, { board: boardTitle(round.board) })} · ${describeDate(at)}`,
    }
  }),
)
</script>

<template>
  <section v-if="rows.length > 0" :aria-labelledby="titleId">
    <h3 :id="titleId">{{ t('matches.title') }}</h3>
    <ul>
      <li v-for="{ match, round, standing, id, name, details } in rows" :key="id">
        <button
          class="game-row"
          :aria-current="id === openId"
          @click="id === openId ? $emit('stay') : $emit('choose', match)"
        >
          <FinalPosition :round />
          <span class="words">
            <bdi class="clip">{{ name }}</bdi>
            {{ ' ' }}<strong :class="standing">{{ t(`matches.${standing}`) }}</strong> {{ ' '
            }}<small>{{ details }}</small>
          </span>
        </button>
      </li>
    </ul>
  </section>
</template>

<style src="../game-row.css" />

<style scoped>
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.6rem;
  margin-top: 0.4rem;
  padding: 0;
  list-style: none;
}

.game-row[aria-current='true'] {
  box-shadow:
    inset 0 0 0 0.15rem var(--gold),
    0 0.2rem var(--gold-side);
}

.final-position {
  width: 3.2rem;
  height: 3.2rem;
}

.words {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.15rem 0.5rem;
}

bdi {
  font-size: 1.1rem;
  font-weight: 600;
}

strong {
  padding: 0.1em 0.6em;
  border-radius: 1em;
  font-size: 0.9rem;
  font-weight: 500;

  &:is(.yourTurn, .unsent, .challenged) {
    color: #2c2350;
    background: var(--gold);
  }
}

small {
  grid-column: 1 / -1;
  color: light-dark(var(--ink-soft), #e2dcfa);
  font-size: max(0.85rem, var(--small-text));
}
</style>
