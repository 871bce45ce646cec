<script setup lang="ts">
/** An actor, or a group of them, in the tree. */
defineProps<{ name: string; detail?: string; isChartless?: boolean; isCrashed?: boolean }>()
</script>

<template>
  <button type="button" :class="{ chartless: isChartless, crashed: isCrashed }">
    <span>{{ name }}</span>
    <small v-if="detail">{{ detail }}</small>
  </button>
</template>

<style scoped>
button {
  border: 1px solid transparent;
  border-radius: var(--viz-radius);
  line-height: 1.2;
  white-space: nowrap;

  > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }
}

span {
  font-weight: 600;
}

small {
  font-size: 12px;
}

:where(.actor-row) button {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  min-width: 76px;
  max-width: 200px;
  height: max(38px, var(--viz-control));
  padding-inline: 7px;
  border-color: var(--viz-line);
  background: var(--viz-raised);
  text-align: center;
}

/* A change of state does not change the button's width, which would move its neighbours. */
.actor-row [data-status='active'] small {
  contain: inline-size;
}

:where(.actor-column) button {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  width: 100%;
  min-height: calc(var(--viz-control) - 2px);
  padding-inline: 6px;

  small {
    flex-shrink: 4;
  }
}

button:hover {
  border-color: var(--viz-line-strong);
}

.chartless {
  border-radius: 19px;

  span {
    font-style: italic;
    font-weight: 500;
  }
}

button[aria-expanded] span::before {
  content: '';
  display: inline-block;
  width: 6px;
  height: 6px;
  margin-inline: 2px 7px;
  border: solid;
  border-width: 0 1.5px 1.5px 0;
  vertical-align: 2px;
  rotate: -45deg;
}

button[aria-expanded='true'] span::before {
  rotate: 45deg;
}

button:where([data-actor-id]:not([data-status='active'])) {
  border-style: dashed;
  background: none;
  color: var(--viz-ink-soft);

  span {
    font-weight: 400;
  }
}

button[aria-pressed='true'] {
  border-color: var(--viz-accent);
  background: var(--viz-accent);
  color: var(--viz-on-accent);

  @media (forced-colors: active) {
    outline: 2px solid Highlight;
  }
}

button.crashed {
  border: 1px solid var(--viz-no);
  background: var(--viz-no-wash);
  color: var(--viz-no);
  font-weight: 650;

  small {
    flex: none;
  }

  small::before {
    content: '✕ ' / '';
  }

  &[aria-pressed='true'] {
    background: var(--viz-no);
    color: var(--viz-surface);
  }
}
</style>
