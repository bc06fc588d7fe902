#!/usr/bin/env node
import "@yamkit/yam-mcp/yam";
