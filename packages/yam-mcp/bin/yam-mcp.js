#!/usr/bin/env node
import "../dist/yam-mcp.js";
