# Every replica runs this same file.
spec: ./openapi.yaml
upstream:
  baseUrl: http://127.0.0.1:{{API_PORT}}
  auth: { type: bearer, tokenEnv: PETSTORE_TOKEN }
auth:
  http:
    tokens:
      - { name: support, tokenEnv: SUPPORT_TOKEN, scopes: [read, write] }
      - { name: reports, tokenEnv: REPORTS_TOKEN, scopes: [read] }
    scopeMap:
      read: [list*, get*]
      write: [addPet, deletePet]
policy:
  allow: ["*"]
  confirm: [deletePet]
rateLimit:
  perCaller: { rps: 0.01, burst: 10 }
audit:
  destination: ./audit.jsonl
  keyEnv: AUDIT_KEY
redis:
  urlEnv: REDIS_URL
