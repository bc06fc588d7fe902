openapi: 3.1.0
info:
  title: Petstore
  version: 1.0
servers:
  - url: http://127.0.0.1:4010
security:
  - token: []
paths:
  /pets:
    get:
      operationId: listPets
      summary: List the pets in the store
      parameters:
        - name: status
          in: query
          schema: { $ref: "#/components/schemas/Status" }
      responses:
        200: { description: The pets, content: { application/json: {} } }
    post:
      operationId: addPet
      summary: Add a pet
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Pet" }
      responses:
        201: { description: The new pet, content: { application/json: {} } }
  /pets/{petId}:
    parameters:
      - { name: petId, in: path, required: true, schema: { type: integer } }
    get:
      operationId: getPet
      summary: Get one pet
      responses:
        200: { description: The pet, content: { application/json: {} } }
    delete:
      operationId: deletePet
      summary: Remove a pet
      responses:
        204: { description: Removed }
components:
  securitySchemes:
    token: { type: http, scheme: bearer }
  schemas:
    Status: { type: string, enum: [available, sold] }
    Pet:
      type: object
      required: [id, name]
      properties:
        id: { type: integer, readOnly: true }
        name: { type: string, minLength: 1 }
        status: { $ref: "#/components/schemas/Status" }
        ownerPhone: { type: string }
