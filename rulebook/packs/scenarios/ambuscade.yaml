scenarios: {}
