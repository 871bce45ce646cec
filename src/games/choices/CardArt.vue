<template>
  <rect width="160" height="100" fill="#3a3174" />
  <rect x="14" y="9" width="132" height="82" rx="9" fill="#050b08" stroke="#d9cfb8" stroke-width="5" />
  <g fill="none" stroke-width="6">
    <path d="M26 25h48" stroke="#62f59a" stroke-dasharray="5 2" />
    <path d="M94 25h40" stroke="#ff7b72" stroke-dasharray="5 2" />
    <path d="m27 40 6 5-6 5m13-5h50m5 0h24" stroke="#62f59a" stroke-width="3" />
    <path d="M126 39v12" stroke="#62f59a" />
    <path d="M27 61h49v19H27zm57 0h49v19H84z" stroke="#ffcb5c" stroke-width="2" />
    <path d="m45 70 5 5 9-9m45 0 9 9m0-9-9 9" stroke="#ffcb5c" stroke-width="3" />
  </g>
</template>
