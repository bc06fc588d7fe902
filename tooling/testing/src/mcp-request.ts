/** The headers and body of one 2026-07-28 request over HTTP, for tests that must control every byte. */
export function mcpRequest(
  method: string,
  params: { name?: string } = {},
  { id = 1, token = "", canElicit = false } = {},
) {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientInfo": { name: "test", version: "1" },
    "io.modelcontextprotocol/clientCapabilities": canElicit ? { elicitation: {} } : {},
  };
  const headers = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
    "mcp-protocol-version": "2026-07-28",
    "mcp-method": method,
    ...(params.name !== undefined && { "mcp-name": params.name }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
  return {
    method: "POST",
    headers,
    body: JSON.stringify({ jsonrpc: "2.0", id, method, params: { ...params, _meta } }),
  };
}
