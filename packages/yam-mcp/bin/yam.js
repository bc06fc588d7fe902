#!/usr/bin/env node
import "../dist/yam.js";
