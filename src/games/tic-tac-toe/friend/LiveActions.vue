<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../text/friend.ts'
import { REACTIONS } from '#machines/tic-tac-toe/match/live/protocol.ts'
import AppIcon from '#ui/AppIcon.vue'
import { useMatchActor, useTicTacToe } from '../useTicTacToe.ts'
import { LEAVE } from './icons.ts'
import LeaveQuestion from './LeaveQuestion.vue'
import LiveRequests from './LiveRequests.vue'
import ReactionArt from './ReactionArt.vue'
import { useLiveMatch } from '../live/useLiveMatch.ts'

const { isActive } = useTicTacToe()
const match = useMatchActor()
const { snapshot, send, ownMark } = useLiveMatch()

const isAsking = computed(() => match.snapshot.value.matches({ kind: { live: 'asking' } }))
const leave = (): void => send({ type: 'QUIT', exit: { type: 'NEW_GAME' } })
</script>

<template>
  <LiveRequests>
    <button v-if="!ownMark" class="button stacked" @click="leave">
      <AppIcon :path="LEAVE" />{{ t('action.leave') }}
    </button>
  </LiveRequests>
  <div v-if="ownMark" class="sociable">
    <div class="reactions" role="group" :aria-label="t('reaction.label')">
      <button
        v-for="reaction in REACTIONS"
        :key="reaction"
        class="button reaction"
        :aria-label="t(`reaction.${reaction}`)"
        :title="t(`reaction.${reaction}`)"
        :aria-disabled="!snapshot.can({ type: 'REACT', reaction })"
        @click="send({ type: 'REACT', reaction })"
      >
        <ReactionArt :reaction />
      </button>
    </div>
    <button class="button stacked" @click="leave"><AppIcon :path="LEAVE" />{{ t('action.leave') }}</button>
  </div>
  <!-- The table's styles must not reach the dialog. -->
  <Teleport v-if="isAsking && isActive" to="main">
    <LeaveQuestion @accept="match.send({ type: 'LEAVE' })" @close="match.send({ type: 'STAY' })" />
  </Teleport>
</template>

<style scoped>
/* The table's layout sets --row and --gap. */
.sociable {
  display: grid;
  grid-template-columns: repeat(6, minmax(var(--control), 1fr));
  gap: calc(var(--gap) + 0.15rem) var(--gap);

  .button {
    height: var(--row);
  }

  @container stage (aspect-ratio >= 5 / 4) {
    grid-template-columns: repeat(3, minmax(var(--control), 1fr));
  }
}

.reactions {
  display: contents;
}

.reaction {
  padding: 0;

  svg {
    height: 74%;
  }
}

/* Here all the controls share one row, so the reactions scroll. */
@container stage (aspect-ratio < 5 / 4) and (height < 36rem) {
  .sociable {
    display: flex;
    justify-content: end;
    min-width: 0;
  }

  .reactions {
    display: flex;
    gap: var(--gap);
    overflow-x: auto;
    scrollbar-width: none;
  }
}
</style>
