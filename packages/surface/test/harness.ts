import { AuditTrail, Pipeline, Policy } from "@yamkit/core";
import { ConfigContext } from "@yamkit/core/config";
import { serveStdio } from "@yamkit/core/mcp";
import { createHarness } from "@yamkit/testing/agent";
import { BrokerClient, Surface, surfaceConfig } from "../src/index.ts";

const parts = { AuditTrail, BrokerClient, ConfigContext, Pipeline, Policy, serveStdio, Surface, surfaceConfig };

export const { home, openPage, startAgent, startPerson, stopBroker } = createHarness(parts);
