// One small, clean file of each format that people write or keep.
export const SAMPLES = {
  "yamcp.config.yaml": `# Café
spec: spécs/open api.yaml
upstream:
  baseUrl: http://127.0.0.1:1
  headers: { X-Tenant: north }
policy:
  allow: [get*, "tag:orders"]
  arguments:
    createOrder: { body.count: { maximum: 5 } }
rateLimit: { global: { rps: 10 } }
masking: { profile: masking.yml }
`,
  "other.json": `{
  // Café
  "spec": "spécs/open api.yaml",
  "policy": { "deny": ["getOrder"], "mode": "denylist" },
}
`,
  "spécs/open api.yaml": `openapi: 3.0.3
info: { title: Café, version: "1" }
servers: [{ url: "http://127.0.0.1:1" }]
paths:
  /orders/{id}:
    get:
      operationId: getOrder
      description: |
        Gets a crème order.
        Any one.
      parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
  /orders:
    post:
      operationId: createOrder
      tags: [orders]
      requestBody:
        content:
          application/json: { schema: { $ref: "#/components/schemas/Order" } }
components:
  schemas:
    Order: { type: object, properties: { count: { type: integer, minimum: 1 } } }
`,
  "masking.yml": `kinds: [NAME, BADGE]
columnRules: { NAME: [propriétaire] }
regexRules: { BADGE: 'B-\\d{4}' }
`,
  "data.csv": "id,propriétaire,note\n1,Xqz Vrrbl,has B-1234\n",
  "yam.config.yaml": "version: 1\nbaseUrl: http://127.0.0.1:1\ntimeouts: { stepMs: 100 }\n",
  "flows/café au lait.yaml": `story: Café
open: { url: /menu }
inputs: { size: { type: number, default: 2 } }
steps:
  - intent: Say what
    fill: order field
    with: |
      crème
      \${size}
  - check: { that: text, expected: Merci }
`,
  "bindings/café au lait.yaml": `version: 1
elements:
  order field:
    find:
      - { role: textbox, name: Café }
    fingerprint: { role: textbox, name: Café, tag: input }
`,
};
