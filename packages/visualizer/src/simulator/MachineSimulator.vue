<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import type { Host, Past } from '../host.ts'
import PanelSection from '../parts/PanelSection.vue'
import StatechartPanel from '../StatechartPanel.vue'
import { t } from '../text/simulator.ts'
import GuardAnswers from './GuardAnswers.vue'
import MoveList from './MoveList.vue'
import type { ServedMachine } from './served.ts'
import type { Simulation } from './simulation.ts'
import StepButtons from './StepButtons.vue'
import type { Link } from './useProject.ts'
import { useSimulation } from './useSimulation.ts'

const { machine } = defineProps<{ machine: ServedMachine; host: Host; link: Link }>()

const { situation, problem, news, recording, change } = useSimulation(() => machine)

const past = shallowRef<Past>()
watch(news, (text) => text && (past.value = undefined))

function act(action: (simulation: Simulation) => void): void {
  past.value = undefined
  change(action)
}
</script>

<template>
  <div class="simulator">
    <p class="news" :class="{ fresh: news || link !== 'watching' }" role="status">
      {{ (link === 'watching' && news) || t(`news.${link}`) }}
    </p>
    <div class="panel">
      <StatechartPanel v-if="situation" v-model:past="past" :recording :host is-full is-alone>
        <template #controls>
          <slot />
          <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
          <PanelSection class="controls" :title="t('title')">
            <StepButtons
              :step-count="situation.stepCount"
              :past
              @go-back-to="(count) => act((it) => it.goBackTo(count))"
              @restart="act((it) => it.restart())"
            />
            <MoveList v-if="!past" v-bind="situation.moves" @send="(type) => act((it) => it.send(type))" />
          </PanelSection>
          <PanelSection v-if="situation.guards.length > 0" class="guards" :title="t('guards.title')">
            <GuardAnswers
              :guards="situation.guards"
              @choose="(name, answer) => change((it) => it.choose(name, answer))"
            />
          </PanelSection>
          <p class="limits">{{ t('limits') }}</p>
        </template>
      </StatechartPanel>
      <template v-else>
        <slot />
        <p class="problem" role="alert">{{ problem }}</p>
      </template>
    </div>
  </div>
</template>

<style scoped>
/* The news and the panel go into the grid of SimulatorPage.vue. */
.simulator {
  display: contents;
}

/* Its height is fixed, so that news does not move the diagram. */
.news {
  display: grid;
  align-items: safe center;
  height: calc(var(--viz-control) + 9px);
  padding-inline: 12px;
  overflow: auto;
  border-bottom: 1px solid var(--viz-line);
  color: var(--viz-ink-soft);
}

.fresh {
  background: var(--viz-accent-wash);
  color: var(--viz-ink);
}

.panel {
  grid-column: 1 / -1;
}

.controls {
  --share: 8;
}

.guards {
  --share: 4;
}

.section:not(.folded) {
  min-height: 130px;

  &.controls {
    min-height: 200px;
  }
}

[data-layout='small'] .section {
  flex: none;
}

.problem {
  padding: 8px 12px;
  color: var(--viz-no);
}

.limits {
  padding: 6px 12px;
  border-bottom: 1px solid var(--viz-line);
  color: var(--viz-ink-soft);
  font-size: 12px;
}
</style>
