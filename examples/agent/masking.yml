kinds: [NAME, EMAIL, PHONE]
skipFields: [id]
