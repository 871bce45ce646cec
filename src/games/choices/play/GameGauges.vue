<script setup lang="ts">
import { t } from '../text/game.ts'
import StatusMeter from './StatusMeter.vue'
import { useTurn } from './useTurn.ts'

const { reply, feedback } = useTurn()
</script>

<template>
  <div v-if="reply" class="gauges">
    <StatusMeter
      class="good"
      :label="t('game.reputation')"
      :value="reply.reputation"
      :change="feedback?.change"
    />
    <!-- The leading space keeps this text apart from the meter's number when it is read as one line. -->
    <p class="warn">
      {{ ` ${t('game.turn')}` }} <strong>{{ reply.turn }}</strong>
    </p>
    <StatusMeter
      class="bad"
      :label="t('game.virus')"
      :value="reply.virus"
      :change="feedback && -feedback.change"
    />
  </div>
</template>

<style scoped>
.gauges {
  display: grid;
  grid-template-columns: minmax(0, 1.25fr) auto minmax(0, 1.25fr);
  gap: 0 clamp(0.6em, 4cqw, 2.5em);

  > .bad {
    text-align: end;
  }

  @container stage (width < 30rem) {
    grid-template-columns: 1fr 1fr;

    > p {
      position: absolute;
      inset: auto 0;
      translate: 0 2.6em;
      text-align: center;
    }

    padding-bottom: 1.5em;
  }
}
</style>
