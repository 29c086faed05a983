TOPIC(production, false)
