import { AuditTrail, Pipeline, Policy } from "@yamkit/core";
import { ConfigContext } from "@yamkit/core/config";
import { serveStdio } from "@yamkit/core/mcp";
import { BrokerClient, Surface, surfaceConfig } from "@yamkit/surface";
import { createHarness } from "@yamkit/testing/agent";

const parts = { AuditTrail, BrokerClient, ConfigContext, Pipeline, Policy, serveStdio, Surface, surfaceConfig };

export const { startAgent, startPerson } = createHarness(parts);
