export * from "@yamkit/agent";
export * from "@yamkit/core";
export * from "@yamkit/gateway";
export * from "@yamkit/masking";
export * from "@yamkit/openapi";
