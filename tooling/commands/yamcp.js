#!/usr/bin/env node
import "@yamkit/yamcp/bin";
