"""What the API takes and gives. These classes are the source of /openapi.json."""
