openapi: 3.1.0
info: { title: Corner Shop, version: "1" }
paths:
  /orders:
    get:
      operationId: findOrders
      summary: Finds a customer's orders.
      parameters: [{ name: email, in: query, required: true, schema: { type: string } }]
  /orders/{id}/refunds:
    post:
      operationId: refundOrder
      summary: Pays money back.
      parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [cents], properties: { cents: { type: integer } } }
