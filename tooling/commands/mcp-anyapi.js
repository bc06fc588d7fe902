#!/usr/bin/env node
import "@yamkit/mcp-anyapi/bin";
