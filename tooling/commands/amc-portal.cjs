#!/usr/bin/env node
// The installed command. On the wrong Node the server would fail while loading, with no hint why.
require('./checkNode.cjs')();
// eslint-disable-next-line project/import-table -- an install has the build, and no workspaces
import('../../server/dist/main.js');
