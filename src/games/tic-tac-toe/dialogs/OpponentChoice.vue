<script setup lang="ts">
import { levelName } from '../text/describe/game.ts'
import { t } from '../text/dialogs.ts'
import { t as game } from '../text/table.ts'
import type { Settings } from '#machines/tic-tac-toe/match/settings.ts'
import { LEVELS } from '#machines/tic-tac-toe/players.ts'
import MarkCharacter from '#ui/MarkCharacter.vue'
import ComputerCharacter from '../table/ComputerCharacter.vue'

defineProps<{ settings: Settings }>()
defineEmits<{ choose: [opponent: Settings['opponent']] }>()

const STAR = 'm5 .5 1.4 3 3.1.4-2.3 2.2.6 3.2L5 7.8 2.2 9.3l.6-3.2L.5 3.9l3.1-.4z'
</script>

<template>
  <div class="pictures opponents" role="group" :aria-label="t('setup.opponent')">
    <button
      v-for="(level, rank) in LEVELS"
      :key="level"
      :data-opponent="level"
      :aria-current="level === settings.opponent"
      @click="$emit('choose', level)"
    >
      <span class="picture"><ComputerCharacter :level /></span>
      <strong>{{ game(`character.${level}`) }}</strong>
      {{ levelName(level, settings.board) }}
      <span class="stars" aria-hidden="true">
        <svg v-for="star in rank + 1" :key="star" viewBox="0 0 10 10"><path :d="STAR" /></svg>
      </span>
    </button>
    <button
      data-opponent="friend"
      :aria-current="settings.opponent === 'friend'"
      @click="$emit('choose', 'friend')"
    >
      <span class="picture"><MarkCharacter mark="X" /><MarkCharacter mark="O" /></span>
      <strong>{{ t('setup.friend') }}</strong>
      {{ t('setup.twoPlayers') }}
    </button>
  </div>
</template>

<style scoped>
.picture {
  display: flex;
  align-items: center;
  height: clamp(2.8rem, min(15vw, 13vh), 5.2rem);
  aspect-ratio: 1;

  > svg {
    flex: 1;
    min-width: 0;
  }
}

[data-opponent='friend'] .picture {
  aspect-ratio: 1.25;
}

.stars {
  display: flex;

  svg {
    width: 0.85rem;
    fill: var(--gold);
    stroke: var(--gold-side);
    stroke-width: 0.7;
    stroke-linejoin: round;
  }
}

@media (width < 30em) {
  .opponents {
    grid-template-columns: repeat(4, minmax(0, 1fr));

    [data-opponent='friend'] {
      flex-direction: row;
      grid-column: 1 / -1;
      justify-content: center;
      gap: 0.6rem;

      .picture {
        height: 2.6rem;
        aspect-ratio: 2;
      }
    }
  }
}

@media (width < 22em) {
  .opponents {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
