#!/usr/bin/env node
// npm links a command only if its file exists, and in a checkout dist/ is built after the install.
import '../dist/statechart.js'
