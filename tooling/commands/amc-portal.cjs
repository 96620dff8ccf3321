#!/usr/bin/env node
// The installed command. On an old Node the server would fail while loading, with no hint why.
require('./checkNode.cjs')();
import('../../server/dist/main.js');
