// All that core uses of the MCP SDK. The build replaces this module with a bundle of it (see rolldown.config.mjs), so
// no other file imports the SDK, and no type that the package exports may come from here.
export {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type CallToolRequest,
  type CallToolResult,
  type ClientCapabilities,
  createMcpHandler,
  type ElicitRequestFormParams,
  type InputRequiredResult,
  inputRequired,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type ListToolsResult,
  type McpHttpHandler,
  ProtocolError,
  ProtocolErrorCode,
  type Result,
  Server,
  type ServerContext,
  type Transport,
} from "@modelcontextprotocol/server";
export { serveStdio as serveBothEras } from "@modelcontextprotocol/server/stdio";
